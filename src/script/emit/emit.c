/* Spells routines in C, with a variable for each slot. The program's strings stay in its constants,
 * so the only text from a source is names: made harmless in comments, and escaped in the index. */
#include "script/emit/emit.h"

#include "base/buffer.h"
#include "base/text.h"
#include "script/standard/printing.h"

#include <inttypes.h>

enum {
    LONGEST_NAME = 200,
};

static const char preamble[] =
    "/* Emitted by Rulewright; do not edit. The index of functions is at the end. */\n"
    "#if defined(__clang__)\n"
    "#pragma STDC FP_CONTRACT OFF\n"
    "#elif defined(__GNUC__) && defined(__FP_FAST_FMA)\n"
    "#pragma GCC optimize(\"fp-contract=off\")\n"
    "#elif defined(_MSC_VER)\n"
    "#pragma fp_contract(off)\n"
    "#endif\n\n";

static const char loop_macro[] = "\n#define RW_LOOP(label) \\\n"
                                 "    do { \\\n"
                                 "        if (!RW_RARELY(--loops_left < 0)) \\\n"
                                 "            goto label; \\\n"
                                 "        loops_left = vm->services->allow_loops(vm); \\\n"
                                 "        if (!loops_left) \\\n"
                                 "            goto done; \\\n"
                                 "        loops_left--; \\\n"
                                 "        goto label; \\\n"
                                 "    } while (0)\n\n";

typedef struct emitter {
    rw_arena scratch, piece;
    const rw_script_program *program;
    const rw_image *image;
    const bool *is_wanted;
    rw_buffer text;
    const rw_routine *routine;
    rw_plan plan;
} emitter;

static void add_bytes(emitter *out, const char *text, size_t length)
{
    rw_buffer_add_slice(&out->text, &out->scratch, text, length);
}

static void add(emitter *out, const char *text)
{
    add_bytes(out, text, strlen(text));
}

RW_PRINTF(2, 3) static void print(emitter *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(out, rw_arena_vformat(&out->piece, format, arguments));
    va_end(arguments);
    out->scratch.failed |= out->piece.failed;
    rw_arena_clear(&out->piece);
}

static void add_number(emitter *out, const char *prefix, int64_t number)
{
    char text[RW_WHOLE_TEXT_BYTES];
    const char *first = rw_print_whole(text + sizeof text, number);
    add(out, prefix);
    add_bytes(out, first, (size_t)(text + sizeof text - first));
}

/* Fit for a string and for a comment alike. */
static void add_name(emitter *out, const char *name)
{
    for (size_t i = 0; name[i] && i < LONGEST_NAME; i++) {
        bool is_harmless = rw_is_word_character(name[i]) || strchr(" .,:-()'", name[i]);
        if (is_harmless)
            add_bytes(out, &name[i], 1);
        else
            print(out, "\\%03o", (unsigned char)name[i]);
    }
}

static void add_word(emitter *out, rw_word word)
{
    if (word == INT64_MIN)
        add(out, "INT64_MIN");
    else
        add_number(out, "", word);
}

static bool is_constant(const rw_routine *routine, uint32_t slot)
{
    return slot >= routine->first_constant && slot < routine->first_preset + routine->presets.count;
}

static void add_slot(emitter *out, int32_t slot)
{
    const rw_routine *routine = out->routine;
    if (is_constant(routine, (uint32_t)slot))
        add_word(out, routine->presets.items[(uint32_t)slot - routine->first_preset]);
    else if ((uint32_t)slot + 1 == routine->first_preset)
        add(out, "self");
    else
        add_number(out, "s", slot);
}

/* "$a" to "$d" stand for the operands, and "$B" for b as an index. "$t" is the layout, "$v" the
 * view of the container, and "$o" picks a function's version; see kernel/outlined.h. */
static void add_spelling(emitter *out, const rw_instruction *instruction, const char *spelling)
{
    const rw_opcode_traits *traits = &rw_opcodes[instruction->opcode];
    for (const char *next = spelling; *next; next++) {
        if (*next != '$') {
            size_t length = strcspn(next, "$");
            add_bytes(out, next, length);
            next += length - 1;
            continue;
        }
        if (*++next == 't') {
            add_number(out, "", instruction->layout);
            continue;
        }
        if (*next == 'o') {
            add(out,
                out->plan.is_in_loop[instruction - out->routine->code.items] ? "" : "_outlined");
            continue;
        }
        if (*next == 'v') {
            add_number(out, "view_", rw_viewed_by(instruction));
            continue;
        }
        int32_t operand = instruction->operands[rw_to_lower(*next) - 'a'];
        rw_operand_role role = traits->roles[rw_to_lower(*next) - 'a'];
        if (rw_is_upper(*next))
            add(out, out->plan.is_int[operand] ? "(uint32_t)" : "(uint64_t)");
        if (role == RW_ROLE_TARGET)
            add_number(out, "at_", instruction + operand - out->routine->code.items);
        else if (role == RW_ROLE_NUMBER)
            add_number(out, "", operand);
        else
            add_slot(out, operand);
        if (role == RW_ROLE_SET && out->plan.is_int[operand]) {
            add(out, " = (int32_t)");
            next += strlen(" = ");
        }
    }
}

static const char *callee_name(const rw_image *image, const rw_instruction *call)
{
    if (call->opcode == RW_OP_CALL_STANDARD)
        return image->standard_names.items[call->a];
    if (call->opcode == RW_OP_CALL_ROW)
        return image->questions.items[call->a].name;
    return image->functions.items[call->opcode == RW_OP_CALL ? call->a / 2 : call->a]->name;
}

static void add_call(emitter *out, const rw_instruction *call)
{
    const rw_argument *arguments = out->routine->arguments.items;
    add(out, "    { /* ");
    add_name(out, callee_name(out->image, call));
    add(out, call->c ? " */\n        rw_word passed[] = {" : " */\n        rw_word passed[] = {0");
    for (int32_t i = 0; i < call->c; i++) {
        add(out, i ? ", " : "");
        if (arguments[call->b + i].role == RW_ROLE_SET)
            add(out, "0");
        else
            add_slot(out, arguments[call->b + i].slot);
    }
    bool calls_out = rw_opcode_calls_out(call->opcode);
    add(out, calls_out && out->plan.has_loops
                 ? "};\n        vm->loops_left = (uint32_t)loops_left;\n        "
                 : "};\n        ");
    add_spelling(out, call, rw_opcodes[call->opcode].spelling);
    add(out, calls_out && out->plan.has_loops ? "\n        loops_left = vm->loops_left;\n" : "\n");
    for (int32_t i = 0; i < call->c; i++)
        if (arguments[call->b + i].role != RW_ROLE_READ)
            print(out, "        s%d = passed[%d];\n", (int)arguments[call->b + i].slot, (int)i);
    add(out, "        if (RW_RARELY(vm->is_halted)) goto done;\n    }\n");
}

static void add_variables(emitter *out)
{
    const rw_routine *routine = out->routine;
    for (uint32_t slot = 0; slot < routine->slot_count; slot++) {
        if (is_constant(routine, slot) || slot + 1 == routine->first_preset)
            continue;
        print(out, "    RW_UNUSED %s s%u = ", out->plan.is_int[slot] ? "int32_t" : "rw_word",
              (unsigned)slot);
        if (slot < routine->first_preset)
            print(out, "arguments[%u]", (unsigned)slot);
        else
            add_word(out, slot < routine->first_constant
                              ? routine->presets.items[slot - routine->first_preset]
                              : 0);
        add(out, ";\n");
    }
    if (routine->path_count)
        print(out, "    RW_UNUSED rw_path paths[%u];\n", (unsigned)routine->path_count);
    if (out->plan.has_loops)
        add(out, "    int64_t loops_left = vm->loops_left;\n");
}

static void add_view(emitter *out, const char *declaration, int32_t slot)
{
    print(out, "    %sview_%d = rw_view_of(vm, ", declaration, (int)slot);
    add_slot(out, slot);
    add(out, ");\n");
}

static void add_views(emitter *out, const char *declaration)
{
    for (uint32_t i = 0; i < out->plan.view_count; i++)
        add_view(out, declaration, out->plan.viewed[i]);
}

/* NULL if the instruction has no use for a view, or there is none. */
static const char *viewed_spelling(const emitter *out, const rw_instruction *instruction)
{
    if (!rw_plan_views(&out->plan, rw_viewed_by(instruction)))
        return NULL;
    switch (instruction->opcode) {
    case RW_OP_LENGTH:
        return "$a = (rw_word)$v.count;";
    case RW_OP_GET_ITEM:
        return "$a = rw_view_item(vm, $v, $C, $d);";
    case RW_OP_FIND_PLAIN_KEY:
        return "$a = rw_view_find($v, $c);";
    case RW_OP_SET_ITEM:
        return "if (!rw_view_replace($v, $B, $c)) {\n"
               "    $a = vm->services->set_item(vm, $a, $b, $c, $t);";
    default:
        return "if (!rw_view_replace_found($v, $d, $c)) {\n"
               "    $a = vm->services->put_entry(vm, $a, $b, $c, $t);";
    }
}

static void add_instruction(emitter *out, const rw_instruction *instruction)
{
    const rw_opcode_traits *traits = &rw_opcodes[instruction->opcode];
    const char *viewed = viewed_spelling(out, instruction);
    if (rw_opcode_has_arguments(instruction->opcode)) {
        add_call(out, instruction);
    } else {
        add(out, "    ");
        add_spelling(out, instruction, viewed ? viewed : traits->spelling);
        add(out, "\n");
    }
    if (!rw_leaves_cells_alone(instruction))
        add_views(out, "");
    else if (traits->roles[0] == RW_ROLE_SET && rw_plan_views(&out->plan, instruction->a))
        add_view(out, "", instruction->a);
    /* A store through a view makes them all again only on its slow path, which ends here. */
    if (viewed && traits->roles[0] == RW_ROLE_CHANGED)
        add(out, "    }\n");
}

static void add_body(emitter *out, const rw_routine *routine)
{
    out->routine = routine;
    if (!rw_plan_routine(&out->scratch, routine, &out->plan))
        return;
    add_variables(out);
    add_views(out, "rw_view ");
    for (uint32_t i = 0; i < routine->code.count; i++) {
        if (out->plan.is_target[i])
            print(out, "at_%u:\n", (unsigned)i);
        add_instruction(out, &routine->code.items[i]);
    }
    add(out,
        out->plan.has_loops ? "done:\n    vm->loops_left = (uint32_t)loops_left;\n" : "done:;\n");
    RW_EACH (const int32_t, slot, routine->outputs)
        print(out, "    arguments[%d] = s%d;\n", (int)*slot, (int)*slot);
    RW_EACH (const int32_t, slot, routine->owners)
        print(out, "    rw_release_outlined(vm, s%d);\n", (int)*slot);
}

static void add_routine(emitter *out, uint32_t index)
{
    const rw_script_function *function = out->image->functions.items[index / 2];
    add(out, "\n/* ");
    add_name(out, function->owner->name);
    add(out, ".");
    add_name(out, function->name);
    add(out, index % 2 ? ", given references */\n" : " */\n");
    print(out,
          "static void routine_%u(RW_UNUSED rw_vm *vm, RW_UNUSED rw_word self, RW_UNUSED rw_word "
          "*arguments)\n{\n",
          (unsigned)index);
    add_body(out, &out->image->routines.items[index]);
    add(out, "}\n");
}

static void add_prototype(emitter *out, uint32_t index)
{
    print(out, "static rw_body routine_%u;\n", (unsigned)index);
}

static void add_index_row(emitter *out, uint32_t index)
{
    const rw_script_function *function = out->image->functions.items[index / 2];
    add(out, "    {\"");
    add_name(out, function->owner->name);
    add(out, "\", \"");
    add_name(out, function->name);
    print(out, "\", %u, routine_%u},\n", (unsigned)index, (unsigned)index);
}

/* Returns how many there are. */
static uint32_t for_each_routine(emitter *out, void (*write)(emitter *out, uint32_t index))
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < out->image->routines.count; i++) {
        if (out->image->routines.items[i].code.count && (!out->is_wanted || out->is_wanted[i])) {
            write(out, i);
            count++;
        }
    }
    return count;
}

/* Without its includes of the files before it. */
static void add_kernel_file(emitter *out, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n");
        length += text[length] != '\0';
        if (!rw_text_after(text, "#include \""))
            add_bytes(out, text, length);
        text += length;
    }
}

static void add_file(emitter *out, const char *symbol)
{
    add(out, preamble);
    for (const rw_embedded_file *file = rw_script_kernel_files; file->bytes; file++)
        add_kernel_file(out, (const char *)file->bytes);
    add(out, loop_macro);
    for_each_routine(out, add_prototype);
    for_each_routine(out, add_routine);
    add(out, "\nstatic const rw_native_routine rw_native_index[] = {\n");
    uint32_t count = for_each_routine(out, add_index_row);
    add(out, "    {NULL, NULL, 0, NULL},\n};\n\n");
    print(out, "extern const struct rw_script_native %s;\n", symbol);
    print(out, "const struct rw_script_native %s = ", symbol);
    print(out, "{0x%016" PRIX64 "U, %u, rw_native_index};\n", rw_native_fingerprint(out->program),
          (unsigned)count);
}

static bool is_keyword(const char *word)
{
    static const char *const keywords[] = {
        "auto",  "bool",     "break",  "case",     "char",   "const",    "continue", "default",
        "do",    "double",   "else",   "enum",     "extern", "false",    "float",    "for",
        "goto",  "if",       "inline", "int",      "long",   "register", "restrict", "return",
        "short", "signed",   "sizeof", "static",   "struct", "switch",   "true",     "typedef",
        "union", "unsigned", "void",   "volatile", "while",
    };
    for (size_t i = 0; i < RW_COUNT_OF(keywords); i++) {
        if (rw_text_equal(word, keywords[i]))
            return true;
    }
    return false;
}

bool rw_emit_is_symbol(const char *symbol)
{
    size_t length = 0;
    while (rw_is_word_character(symbol[length]))
        length++;
    return length && length <= LONGEST_NAME && !symbol[length] && !rw_is_digit(*symbol) &&
           !is_keyword(symbol);
}

rw_status rw_emit_routines(rw_script_program *program, const bool *is_wanted, const char *symbol,
                           const char **text, size_t *size)
{
    *text = "";
    *size = 0;
    if (!program->image || !rw_emit_is_symbol(symbol))
        return RW_ERROR_ARGUMENT;
    rw_arena empty = {.allocator = program->arena.allocator};
    emitter out = {empty, empty, program, program->image, is_wanted};
    add_file(&out, symbol);
    if (!out.scratch.failed) {
        *text = rw_arena_slice(&program->arena, rw_buffer_text(&out.text), out.text.count);
        *size = strlen(*text);
    }
    rw_arena_release(&out.scratch);
    rw_arena_release(&out.piece);
    return *size ? RW_OK : RW_ERROR_MEMORY;
}

rw_status rw_script_emit(rw_script_program *program, const char *symbol, const char **text,
                         size_t *size)
{
    return rw_emit_routines(program, NULL, symbol, text, size);
}
