#include "script/standard/standard.h"

#include "base/text.h"

const rw_standard *const rw_standard_tables[] = {
    rw_standard_numbers, rw_standard_containers, rw_standard_strings,
    rw_standard_text,    rw_standard_vectors,    rw_standard_rotations,
    rw_standard_random,  rw_standard_system,     NULL,
};

bool rw_is_standard_library(const char *class_name)
{
    static const char *const libraries[] = {
        "KismetMathLibrary",   "KismetArrayLibrary", "BlueprintMapLibrary", "BlueprintSetLibrary",
        "KismetStringLibrary", "KismetTextLibrary",  "KismetSystemLibrary", "GameplayStatics",
    };
    for (size_t i = 0; i < RW_COUNT_OF(libraries); i++)
        if (rw_text_equal_folded(class_name, libraries[i]))
            return true;
    return false;
}
