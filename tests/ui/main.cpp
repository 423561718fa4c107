#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include "tests/ui/driver/desktop.hpp"
#include "tests/ui/driver/gui_thread.hpp"

int main(int argc, char** argv) {
    const ohhell::test::Desktop desktop;
    return ohhell::test::run_beside_gui([&] { return doctest::Context(argc, argv).run(); });
}
