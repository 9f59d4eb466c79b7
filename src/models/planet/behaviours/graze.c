/* Forage for leaves: what an animal does when nothing else applies. */
#include "models/planet/mind.h"

bool behaviour_graze(struct mind *mind)
{
    forage_on(mind);
    return true;
}
