/* Lowers filters, which the game writes as "required,required;excluded,excluded". */
#include "formats/sc2/lowering.h"

#include "base/join.h"
#include "base/text.h"

/* The game's filter words that mean their own name in snake case. */
#define FILTER_WORDS                                                                            \
    "Self,Player,Neutral,Enemy,Air,Ground,Light,Armored,Biological,Robotic,Mechanical,Psionic," \
    "Massive,Structure,Hover,Heroic,User1,Worker,RawResource,HarvestableResource,Missile,"      \
    "Destructible,Item,Uncommandable,CanHaveEnergy,CanHaveShields,PreventDefeat,PreventReveal," \
    "Buried,Cloaked,Visible,Stasis,UnderConstruction,Dead,Revivable,Hidden,Hallucination,"      \
    "Invulnerable,HasEnergy,HasShields,Benign,Passive,Detector,Radar,Stunned,Summoned,"         \
    "Unstoppable,Outer,Resistant,Silenced,Dazed,MapBoss,Decaying,Raisable,HeroUnit,"            \
    "NonBuildingUnit,Powerup,PowerupOrItem,NeutralHostile"

/* The game's Ally is another player on the same team, which a fight does not have. */
static const rw_choice renamed_filter_words[] = {
    {"partner", "Ally", 0}, {"ground", "GroundUnit", 0}, {"air", "AirUnit", 0}, {0}};

static const rw_choice usually_excluded[] = {
    {"allow missile", "Missile", 0},
    {"allow dead", "Dead", 0},
    {"allow hidden", "Hidden", 0},
    {"allow stasis", "Stasis", 0},
    {"allow invulnerable", "Invulnerable", 0},
};

typedef struct term {
    const char *required, *excluded; /* NULL for a word that the game does not have. */
    uint32_t exclusion_bit;          /* For its row of `usually_excluded`, if it has one. */
} term;

static const term *term_for(rw_lowering *lowering, const rw_field *field, const char *word)
{
    term *found = rw_table_find(&lowering->terms, field->vocabulary, word);
    if (found)
        return found;
    found = RW_NEW(&lowering->scratch, term);
    if (!found)
        return NULL;
    rw_table_put(&lowering->terms, &lowering->scratch, field->vocabulary, word, found);

    const rw_choice *renamed = rw_choice_find_source(renamed_filter_words, word);
    if (!renamed && !rw_sc2_list_has(FILTER_WORDS, ',', word))
        return found;
    found->required = renamed ? renamed->name : rw_lowering_word(lowering, field->vocabulary, word);
    found->excluded = RW_JOIN(lowering->arena, "not ", found->required);
    for (size_t i = 0; i < RW_COUNT_OF(usually_excluded); i++) {
        if (rw_text_equal(word, usually_excluded[i].source))
            found->exclusion_bit = 1U << i;
    }
    return found;
}

/* A word that is repeated adds nothing. */
static void add_term(rw_lowering *lowering, rw_value *terms, const char *text,
                     const rw_value *source)
{
    for (uint32_t i = 0; i < rw_value_count(terms); i++) {
        if (rw_value_text(terms->items.items[i], NULL) == text)
            return;
    }
    rw_lower_write(lowering, rw_edit_append(&lowering->shared_edit, terms), text, source);
}

rw_value *rw_lower_filter(rw_lowering *lowering, const rw_field *field, const rw_value *source)
{
    rw_value *terms = rw_edit_create(&lowering->shared_edit, field);
    uint32_t mentioned = 0;
    const char *rest = rw_value_text(source, "");
    for (bool is_excluded = false; rest; is_excluded = true) {
        for (const char *words = rw_text_split(&lowering->scratch, &rest, ';'); words;) {
            const char *word = rw_text_split(&lowering->scratch, &words, ',');
            const term *found =
                *word && !rw_text_equal(word, "-") ? term_for(lowering, field, word) : NULL;
            if (found && found->required) {
                add_term(lowering, terms, is_excluded ? found->excluded : found->required, source);
                mentioned |= found->exclusion_bit;
            } else if (found) {
                rw_lower_unknown_word(lowering, field, word, source);
            }
        }
    }
    for (size_t i = 0; i < RW_COUNT_OF(usually_excluded); i++) {
        if (!(mentioned & 1U << i))
            add_term(lowering, terms, usually_excluded[i].name, source);
    }
    return terms;
}
