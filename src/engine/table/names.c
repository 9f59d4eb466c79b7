#include "engine/table/names.h"

/* With more names than this, a message shows the first few and counts the rest. */
enum { MOST_LISTED = 24 };

void name_search_offer(struct name_search *search, const char *name)
{
    if (!name || !*name)
        return;
    search->found |= text_same_name(name, search->nearest.typed);
    suggestion_offer(&search->nearest, name);
    if (search->offered++ < MOST_LISTED)
        buffer_printf(&search->listing, "%s%s", search->offered > 1 ? ", " : "", name);
}

bool names_check(const struct names *names, const struct model *model, const void *params,
                 const char *what, const char *typed, struct error *error)
{
    struct name_search search = { .model = model, .params = params, .nearest.typed = typed };

    buffer_add_text(&search.listing, "it can be ");
    for (size_t i = 0; i < names->count; i++) {
        const void *element = (const char *)names->first + i * names->stride;

        name_search_offer(&search, *(const char *const *)element);
    }
    if (names->offer)
        names->offer(&search);
    if (search.offered > MOST_LISTED)
        buffer_printf(&search.listing, " or one of %zu more", search.offered - MOST_LISTED);
    if (!search.found)
        error_report(error, EXIT_BAD_INPUT, "", "no such %s \"%s\"; %s", what, typed,
                     suggestion_phrase(&search.nearest, buffer_text(&search.listing)));
    buffer_free(&search.listing);
    return search.found;
}
