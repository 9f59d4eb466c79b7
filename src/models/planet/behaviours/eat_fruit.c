/* Forage where fruit gives it more than leaves do. It swallows the ripe seeds too. */
#include "models/planet/mind.h"

bool behaviour_eat_fruit(struct mind *mind)
{
    if (mind->here.fruit <= mind->here.leaf)
        return false;
    forage_on(mind);
    return true;
}
