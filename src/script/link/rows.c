/* Questions that code asks of an object, answered beforehand for every class. */
#include "script/link/linker.h"

int32_t rw_link_row(rw_linker *linker, rw_question question)
{
    const char *key =
        rw_arena_format(&linker->scratch, "%d %u %u %d %d", (int)question.kind,
                        question.model ? (unsigned)question.model->index : 0U,
                        (unsigned)question.layout, question.passes_references, question.is_event);
    uint32_t *row = rw_link_number(linker, rw_link_namesakes(linker, question.name), key);
    if (!*row) {
        *row = linker->image->questions.count;
        question.name = rw_arena_text(linker->lasting, question.name);
        RW_PUSH(linker->lasting, &linker->image->questions, question);
    }
    return (int32_t)*row;
}

typedef RW_VECTOR(const rw_script_class *) class_list;

/* An answer for each class, all zero outside a run. */
typedef struct answer_sheet {
    uint32_t *answers;
    uint32_t first, end;
} answer_sheet;

static void answer_run(answer_sheet *sheet, uint32_t first, uint32_t end, uint32_t answer)
{
    for (uint32_t i = first; i < end; i++)
        sheet->answers[i] = answer;
    sheet->first = first < sheet->first ? first : sheet->first;
    sheet->end = end > sheet->end ? end : sheet->end;
}

static void answer_family(const rw_linker *linker, answer_sheet *sheet, const rw_script_class *head,
                          uint32_t answer)
{
    answer_run(sheet, head->index, linker->image->classes.items[head->index].family_end, answer);
}

static void answer_members(rw_linker *linker, answer_sheet *sheet, const rw_question *question)
{
    const rw_namesakes *namesakes = rw_link_namesakes(linker, question->name);
    RW_EACH (const rw_owned_variable, member, namesakes->members)
        if (member->variable->type->layout == question->layout && member->owner != linker->anywhere)
            answer_family(linker, sheet, member->owner, member->variable->position + 1);
}

static void answer_functions(rw_linker *linker, answer_sheet *sheet, const rw_question *question)
{
    const rw_namesakes *namesakes = rw_link_namesakes(linker, question->name);
    RW_EACH (rw_script_function *const, function, namesakes->functions) {
        if (!rw_function_is_runnable(*function))
            continue;
        bool fits = !question->model || rw_link_same_shape(linker, *function, question->model);
        answer_family(linker, sheet, (*function)->owner, fits ? (*function)->index : 0);
    }
}

static void answer_default_objects(rw_linker *linker, answer_sheet *sheet)
{
    for (uint32_t i = 1; i < linker->image->classes.count; i++) {
        rw_word object = rw_link_default_object(linker, linker->image->classes.items[i].source);
        answer_run(sheet, i, i + 1, (uint32_t)object);
    }
}

static void answer_kinship(rw_linker *linker, answer_sheet *sheet, const rw_question *question,
                           class_list implementers)
{
    const rw_script_class *ancestor = rw_script_find_class(linker->program, question->name);
    if (!ancestor)
        return;
    answer_family(linker, sheet, ancestor, true);
    RW_EACH (const rw_script_class *const, each, implementers)
        RW_EACH (rw_script_class *const, interface, (*each)->interfaces)
            if (rw_link_derives(linker, *interface, ancestor))
                answer_family(linker, sheet, *each, true);
}

void rw_link_answer_rows(rw_linker *linker)
{
    rw_image *image = linker->image;
    image->rows = RW_NEW_ARRAY(linker->lasting, rw_row, image->questions.count);
    uint32_t *answers = RW_NEW_ARRAY(&linker->arena, uint32_t, image->classes.count);
    class_list implementers = {0};
    RW_EACH (rw_script_class *const, each, linker->program->classes)
        if ((*each)->interfaces.count > 0)
            RW_PUSH(&linker->arena, &implementers, *each);
    for (uint32_t row = 1; row < image->questions.count; row++) {
        const rw_question *question = &image->questions.items[row];
        answer_sheet sheet = {answers, image->classes.count, 0};
        if (question->kind == RW_ROW_MEMBER)
            answer_members(linker, &sheet, question);
        else if (question->kind == RW_ROW_FUNCTION || question->kind == RW_ROW_DELEGATE)
            answer_functions(linker, &sheet, question);
        else if (question->kind == RW_ROW_FAMILY)
            answer_kinship(linker, &sheet, question, implementers);
        else
            answer_default_objects(linker, &sheet);
        if (sheet.first >= sheet.end)
            continue;
        uint32_t count = sheet.end - sheet.first;
        image->rows[row] =
            (rw_row){sheet.first, count,
                     rw_arena_copy(linker->lasting, answers + sheet.first, count, sizeof *answers)};
        memset(answers + sheet.first, 0, count * sizeof *answers);
    }
}
