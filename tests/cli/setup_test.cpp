#include "tests/cli/terminal.hpp"

namespace ohhell::test {
namespace {

namespace fs = std::filesystem;

/// The real scripts in a folder of their own, with stand-ins for the tools that install and build.
struct FreshClone {
    TempFolder folder;
    std::string user_id = "1000";
    std::string missing = "nothing";
    std::string failing = "nothing";

    FreshClone() {
        fs::create_directories(folder / "a clone/installer");
        fs::create_directories(folder / "a clone/tests/phones");
        for (const char* file : {"run", "check", "installer/setup.sh", "installer/packages.txt"}) {
            fs::copy_file(fs::path(OHHELL_SOURCE) / file, folder / "a clone" / file);
        }
        stand_in("bin/id", "echo $USER_ID");
        stand_in(
            "bin/dpkg-query",
            R"(shift 2; for p; do case " $MISSING " in *" $p "*) ;; *) printf "<$p installed>";; esac; done)");
        stand_in("bin/sudo", R"(echo "[sudo]"; exec "$@")");
        for (const std::string tool : {"apt-get", "npm", "cmake", "ctest"}) {
            stand_in("bin/" + tool, "cat >/dev/null; echo \"[" + tool + " $*]\"; test $FAILING != " + tool);
        }
        stand_in("a clone/build/ohhell", R"sh(printf '%s|' "$(pwd)" "$@" "$(cat)"; exit 7)sh");
    }

    void stand_in(const std::string& name, const std::string& script) const {
        fs::permissions(folder.write(name, "#!/bin/sh\n" + script + '\n'), fs::perms::owner_all);
    }

    [[nodiscard]] Finished run(const Strings& words) const {
        return run_to_end({words,
                           {{"PATH", (folder / "bin").string() + ":/usr/bin:/bin"},
                            {"USER_ID", user_id},
                            {"MISSING", missing},
                            {"FAILING", failing}},
                           folder.path(),
                           "typed"});
    }
};

TEST_CASE_FIXTURE(FreshClone,
                  "./run leaves the folder, the arguments, the streams and the status to the program" *
                      NotOnWindows{"./run and ./check are for Debian"}) {
    const Finished finished = run({"a clone/run", "score", "my sheet.csv"});
    CHECK(finished.out == folder.path().string() + "|score|my sheet.csv|typed|");
    CHECK(finished.status == 7);
    check_says(finished.err, {"-DCMAKE_BUILD_TYPE=Release", "--target ohhell]"});
    CHECK(finished.err.find("[sudo]") == std::string::npos);
    CHECK(finished.err.find("[apt-get") == std::string::npos);
}

TEST_CASE_FIXTURE(FreshClone,
                  "./run names what is missing and then installs only that, with sudo if it must" *
                      NotOnWindows{"./run and ./check are for Debian"}) {
    missing = "g++ libcsv-dev xvfb";
    const std::string err = run({"a clone/run"}).err;
    CHECK(err.starts_with("Installing the missing packages: g++ libcsv-dev\n[sudo]"));
    check_says(err, {" g++ libcsv-dev]"});

    user_id = "0";
    CHECK(run({"a clone/run"}).err.starts_with("Installing the missing packages: g++ libcsv-dev\n[apt-get"));
}

TEST_CASE_FIXTURE(FreshClone, "./check adds what the tests need, and fails with them" *
                                  NotOnWindows{"./run and ./check are for Debian"}) {
    missing = "libcsv-dev xvfb clang-tidy-19";
    const Finished finished = run({"a clone/check"});
    CHECK(finished.status == 0);
    check_says(finished.err, {" libcsv-dev xvfb]", "[npm ci ", "--target ohhell tests]"});
    failing = "ctest";
    CHECK(run({"a clone/check"}).status == 1);
}

TEST_CASE_FIXTURE(FreshClone, "./run starts no old program after a step has failed" *
                                  NotOnWindows{"./run and ./check are for Debian"}) {
    missing = "cmake";
    for (const char* tool : {"apt-get", "cmake"}) {
        failing = tool;
        const Finished finished = run({"a clone/run"});
        CHECK(finished.status == 1);
        CHECK(finished.out.empty());
    }
}

}  // namespace
}  // namespace ohhell::test
