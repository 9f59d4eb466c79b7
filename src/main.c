#include "cli/cli.h"
#include "models/registry.h"

int main(int argc, char **argv)
{
    return cli_main(registry_models(), argc, argv);
}
