/* The UFUNCTION declarations in a game's C++ headers. Unreal's header tool takes only a small part
 * of C++ in them, so they can be picked out without understanding the rest. */
#include "formats/unreal/signatures.h"

#include "base/text.h"
#include "formats/unreal/engine_types.h"
#include "formats/unreal/lower/lower.h"

typedef struct reader {
    const rw_ue_calls *calls;
    rw_diagnostics *diagnostics;
    const char *next;
    const char *token; /* A word, a literal or one other character; empty at the end. */
    rw_span place;
    const char *owner; /* The class that was last opened. */
    int depth;
} reader;

static const char *after_blanks(const char *text)
{
    for (;;) {
        text = rw_text_skip_spaces(text);
        const char *close = rw_text_after(text, "/*") ? strstr(text + 2, "*/") : NULL;
        if (close)
            text = close + 2;
        else if (rw_text_after(text, RW_NO_BREAK_SPACE))
            text += strlen(RW_NO_BREAK_SPACE);
        else if (*text == '#' || rw_text_after(text, "//"))
            text += strcspn(text, "\r\n");
        else
            return text;
    }
}

static const char *after_token(const char *text)
{
    const char *end = text;
    while (rw_is_word_character(*end))
        end++;
    if (end > text || !*text)
        return end;
    if (*text != '"' && *text != '\'')
        return text + 1;
    for (end++; *end && *end != *text && *end != '\n'; end++)
        end += *end == '\\' && end[1];
    return end + (*end == *text);
}

static void advance(reader *in)
{
    const char *start = after_blanks(in->next);
    for (; in->next < start; in->next++)
        in->place.line += *in->next == '\n';
    in->next = after_token(start);
    in->token = rw_arena_slice(in->calls->arena, start, (size_t)(in->next - start));
}

static bool accept(reader *in, const char *token)
{
    bool sees = rw_text_equal(in->token, token);
    if (sees)
        advance(in);
    return sees;
}

/* Stops at the first of `stops` that is outside any brackets. Says whether it passed `wanted`. */
static bool skip_until(reader *in, const char *stops, const char *wanted)
{
    bool has_wanted = false;
    for (int depth = 0; *in->token && (depth > 0 || !strchr(stops, *in->token)); advance(in)) {
        depth += (strchr("({", *in->token) != NULL) - (strchr(")}", *in->token) != NULL);
        has_wanted |= wanted && rw_text_equal_folded(in->token, wanted);
    }
    return has_wanted;
}

/* Moves past a macro's brackets, and says whether `wanted` was in them. */
static bool read_specifiers(reader *in, const char *wanted)
{
    bool has_wanted = accept(in, "(") && skip_until(in, ")", wanted);
    accept(in, ")");
    return has_wanted;
}

/* Packages leave off the letter that tells actors, objects, interfaces and structs apart. */
static const char *without_prefix(const char *name)
{
    return *name && strchr("AUIF", *name) && rw_is_upper(name[1]) ? name + 1 : name;
}

static const rw_script_type *read_type(reader *in);

static const rw_script_type *read_template(reader *in, const char *name)
{
    rw_script_program *program = in->calls->program;
    const rw_script_type *first = read_type(in);
    const rw_script_type *second = accept(in, ",") ? read_type(in) : NULL;
    if (!accept(in, ">") || !first)
        return NULL;
    if (rw_text_equal(name, "TMap"))
        return rw_script_type_of(program, RW_SCRIPT_MAP, first, second);
    if (rw_text_equal(name, "TArray") || rw_text_equal(name, "TSet"))
        return rw_script_type_of(program, name[1] == 'A' ? RW_SCRIPT_ARRAY : RW_SCRIPT_SET, first,
                                 NULL);
    if (rw_text_equal(name, "TSubclassOf"))
        return first->name ? rw_script_type_named(program, RW_SCRIPT_CLASS, first->name)
                           : rw_script_plain(program, RW_SCRIPT_CLASS);
    return rw_text_after(name, "TSoft") ? rw_script_plain(program, RW_SCRIPT_STRING) : first;
}

static const rw_script_type *type_named(rw_script_program *program, const char *word)
{
    static const struct {
        const char *word;
        rw_script_kind kind;
    } plain[] = {
        {"void", RW_SCRIPT_UNKNOWN}, {"bool", RW_SCRIPT_BOOL},     {"uint8", RW_SCRIPT_BYTE},
        {"int", RW_SCRIPT_INT},      {"int32", RW_SCRIPT_INT},     {"int64", RW_SCRIPT_INT64},
        {"float", RW_SCRIPT_FLOAT},  {"double", RW_SCRIPT_DOUBLE}, {"FString", RW_SCRIPT_STRING},
        {"FName", RW_SCRIPT_NAME},   {"FText", RW_SCRIPT_TEXT},    {"UObject", RW_SCRIPT_OBJECT},
        {"UClass", RW_SCRIPT_CLASS},
    };
    for (size_t i = 0; i < RW_COUNT_OF(plain); i++) {
        if (rw_text_equal(word, plain[i].word))
            return rw_script_plain(program, plain[i].kind);
    }
    const char *name = without_prefix(word);
    if (name == word)
        return *word == 'E' ? rw_script_type_named(program, RW_SCRIPT_BYTE, word) : NULL;
    if (*word != 'F')
        return rw_script_type_named(program, RW_SCRIPT_OBJECT, name);
    if (rw_ue_engine_storage(name) == RW_UE_STORED_AS_PATH)
        return rw_script_plain(program, RW_SCRIPT_STRING);
    /* Any struct that a call passes is known from the caller's variable. The rest are delegates. */
    const rw_script_type *known =
        rw_script_type_find(program, RW_SCRIPT_STRUCT, rw_ue_plain_struct(name));
    return known ? known : rw_script_plain(program, RW_SCRIPT_DELEGATE);
}

/* NULL for one that Blueprints do not have. */
static const rw_script_type *read_type(reader *in)
{
    while (accept(in, "const") || accept(in, "class") || accept(in, "struct") || accept(in, "enum"))
        continue;
    const char *word = in->token;
    if (!rw_is_word_character(*word) || in->depth == RW_UE_DEPTH_LIMIT)
        return NULL;
    advance(in);
    /* An old enum is written EName::Type. */
    if (accept(in, ":")) {
        accept(in, ":");
        advance(in);
    }
    in->depth++;
    const rw_script_type *type =
        accept(in, "<") ? read_template(in, word) : type_named(in->calls->program, word);
    in->depth--;
    accept(in, "*");
    return type;
}

/* T& is an output, unless UPARAM(ref) makes it an input too. const T& is only an input. */
static bool read_parameter(reader *in, rw_script_function *signature)
{
    bool is_ref = accept(in, "UPARAM") && read_specifiers(in, "ref");
    bool is_const = accept(in, "const");
    bool may_point = *in->token == 'U' || *in->token == 'A' || rw_text_equal(in->token, "class");
    const rw_script_type *type = read_type(in);
    is_const = accept(in, "const") || (is_const && !may_point);
    bool is_reference = accept(in, "&");
    if (type && type->kind == RW_SCRIPT_UNKNOWN)
        return true;
    rw_script_variable *parameter =
        type ? rw_script_variable_add(in->calls->program, &signature->parameters, in->token, type)
             : NULL;
    if (parameter && is_reference && !is_const)
        parameter->passing = is_ref ? RW_PASS_REF : RW_PASS_OUT;
    skip_until(in, ",)", NULL);
    return parameter != NULL;
}

static bool pass_alike(const rw_script_function *first, const rw_script_function *second)
{
    bool is_alike = first->parameters.count == second->parameters.count;
    for (uint32_t i = 0; is_alike && i < first->parameters.count; i++)
        is_alike = first->parameters.items[i]->passing == second->parameters.items[i]->passing;
    return is_alike;
}

/* The word before the first bracket that no macro owns. */
static const char *peek_name(reader ahead)
{
    const char *name = "";
    for (; *ahead.token && *ahead.token != ';'; advance(&ahead)) {
        if (*ahead.token == '(' && !rw_text_equal(name, "UPARAM") && !rw_text_after(name, "UE_"))
            break;
        name = ahead.token;
    }
    return name;
}

static void read_function(reader *in, bool is_event)
{
    rw_script_function signature = {peek_name(*in), .is_event = is_event, .span = in->place};
    if (!rw_ue_is_called(in->calls, in->owner, signature.name))
        return;
    for (;;) {
        bool is_macro = rw_text_equal(in->token, "UPARAM") || rw_text_after(in->token, "UE_") ||
                        rw_text_after(in->token, "FORCE") ||
                        rw_text_ends_with_folded(in->token, "_API");
        if (is_macro) {
            advance(in);
            read_specifiers(in, NULL);
        } else if (!accept(in, "static") && !accept(in, "virtual") && !accept(in, "inline")) {
            break;
        }
    }
    const rw_script_type *result = read_type(in);
    if (result && result->kind != RW_SCRIPT_UNKNOWN)
        signature.result = rw_script_variable_add(in->calls->program, NULL, "ReturnValue", result);
    accept(in, "&");
    bool is_understood = result && accept(in, signature.name) && accept(in, "(");
    while (is_understood && !accept(in, ")"))
        is_understood = read_parameter(in, &signature) && (*in->token == ')' || accept(in, ","));

    const rw_script_function *settled =
        is_understood ? rw_ue_offer_signature(in->calls, in->owner, &signature) : NULL;
    if (!settled)
        RW_WARNING(in->diagnostics, signature.span, "header-unused",
                   "this declaration of %s is left aside: %s", signature.name,
                   is_understood ? "no call has as many arguments" : "it is not understood");
    else if (!pass_alike(settled, &signature))
        RW_WARNING(in->diagnostics, signature.span, "signature-differs",
                   "%s passes its parameters differently here than in %s, which counts",
                   signature.name, settled->span.source->path);
}

/* "class GAME_API AHero : public ACharacter" */
static void read_class(reader *in)
{
    const char *name = "";
    for (; rw_is_word_character(*in->token); advance(in))
        name = rw_text_equal(in->token, "final") ? name : in->token;
    in->owner = without_prefix(name);
    if (!accept(in, ":") || !accept(in, "public"))
        return;

    /* Only a class that the program mentions needs its parent. */
    rw_script_program *program = in->calls->program;
    if (!rw_script_find_class(program, in->owner))
        return;
    rw_script_class *child = rw_script_class_named(program, in->owner);
    const char *parent = without_prefix(in->token);
    for (; child && !child->parent && parent; parent = rw_ue_engine_parent(parent)) {
        rw_ue_set_parent(child, rw_script_class_named(program, parent));
        child = child->parent;
    }
}

void rw_ue_read_header(const rw_ue_calls *calls, const rw_source *header,
                       rw_diagnostics *diagnostics)
{
    if (strlen(header->text) < header->size) {
        RW_WARNING(diagnostics, (rw_span){header}, "header-unused",
                   "this header is left aside: it holds zero bytes");
        rw_hint(diagnostics, "if it is UTF-16, save it as UTF-8");
        return;
    }
    rw_arena *lasting = &calls->program->arena;
    rw_source named = {.path = rw_arena_text(lasting, header->path), .text = ""};
    rw_span place = {rw_arena_copy(lasting, &named, 1, sizeof named), 1};
    reader in = {calls, diagnostics, header->text, .place = place, .owner = ""};
    for (advance(&in); *in.token && !lasting->failed;) {
        if (accept(&in, "UCLASS") || accept(&in, "UINTERFACE")) {
            read_specifiers(&in, NULL);
            read_class(&in);
        } else if (accept(&in, "UFUNCTION")) {
            read_function(&in, read_specifiers(&in, "BlueprintImplementableEvent"));
        } else {
            advance(&in);
        }
    }
}
