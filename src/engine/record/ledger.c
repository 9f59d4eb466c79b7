/* Reading and auditing a world's energy books. */
#include "engine/record/ledger.h"

#include <inttypes.h>

#include "engine/world.h"

struct energy_books world_energy(const struct world *world)
{
    const struct model *model = world->model;
    int64_t held[LEDGER_ACCOUNTS] = { 0 };
    struct energy_books books = { 0 };

    model->stored(world, held);
    for (size_t inside = 0; inside < model->account_count; inside++) {
        if (model->accounts[inside].outside)
            continue;
        books.stored += held[inside];
        for (size_t other = 0; other < model->account_count; other++) {
            if (model->accounts[other].outside) {
                books.in += ledger_flow(&world->ledger, other, inside);
                books.out += ledger_flow(&world->ledger, inside, other);
            }
        }
    }
    return books;
}

bool ledger_has_room(const struct ledger *ledger, size_t account_count)
{
    uint64_t largest = 0;

    for (size_t from = 0; from < account_count; from++) {
        largest |= (uint64_t)ledger->opening[from];
        for (size_t to = 0; to < account_count; to++)
            largest |= (uint64_t)ledger_flow(ledger, from, to);
    }
    return largest < LEDGER_MAX_FLOW;
}

bool world_audit(const struct world *world, struct error *error)
{
    const struct model *model = world->model;
    int64_t held[LEDGER_ACCOUNTS] = { 0 };

    model->stored(world, held);
    for (size_t account = 0; account < model->account_count; account++) {
        __int128 booked = world->ledger.opening[account];

        for (size_t other = 0; other < model->account_count; other++)
            booked += (__int128)ledger_flow(&world->ledger, other, account) -
                      ledger_flow(&world->ledger, account, other);
        if (!model->accounts[account].outside && booked != held[account])
            return error_failure(error,
                                 "the energy books do not balance at tick %" PRId64
                                 ": %s holds %" PRId64 " quanta, and %" PRId64 " are booked",
                                 world->now.tick, model->accounts[account].name, held[account],
                                 (int64_t)booked);
    }
    return true;
}
