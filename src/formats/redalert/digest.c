#include "formats/redalert/digest.h"

#include "base/text.h"

#if RW_WITH_DIGESTS
#include <nettle/base64.h>
#include <nettle/sha1.h>

static void add_line(struct sha1_ctx *context, const char *first, const char *second,
                     const char *third)
{
    const char *const pieces[] = {first, second, third, "\r\n"};
    for (size_t i = 0; i < RW_COUNT_OF(pieces); i++)
        sha1_update(context, strlen(pieces[i]), (const uint8_t *)pieces[i]);
}
#endif

bool rw_ra_digest_compute(const rw_ra_ini *ini, const rw_ra_section *skipped, rw_ra_digest *digest)
{
    *digest = (rw_ra_digest){0};
#if RW_WITH_DIGESTS
    struct sha1_ctx context;
    sha1_init(&context);
    RW_EACH (const rw_ra_section, section, ini->sections) {
        if (section == skipped)
            continue;
        add_line(&context, "[", section->name, "]");
        RW_EACH (const rw_ra_line, line, *section)
            add_line(&context, line->key, "=", line->value);
        add_line(&context, "", "", "");
    }

    uint8_t bytes[SHA1_DIGEST_SIZE];
    sha1_digest(&context, sizeof bytes, bytes);
    base64_encode_raw(digest->base64, sizeof bytes, bytes);
    digest->identity = (uint32_t)rw_ra_hash_bytes(bytes, sizeof bytes);
#else
    (void)ini;
    (void)skipped;
#endif
    return RW_WITH_DIGESTS;
}

bool rw_ra_digest_matches(const rw_ra_digest *digest, const rw_ra_section *written)
{
    const char *rest = digest->base64;
    for (uint32_t i = 0; rest && i < written->count; i++)
        rest = rw_text_after(rest, written->items[i].value);
    return rest && rest[strspn(rest, "=")] == '\0';
}
