#include "rulewright/base.h"

const char *rw_status_text(rw_status status)
{
    switch (status) {
    case RW_OK:
        return "success";
    case RW_ERROR_RULES:
        return "the rules hold errors";
    case RW_ERROR_INPUT:
        return "an input cannot be read";
    case RW_ERROR_ARGUMENT:
        return "invalid argument";
    case RW_ERROR_MEMORY:
        return "out of memory";
    case RW_ERROR_CANCELLED:
        return "cancelled";
    }
    return "unknown status";
}
