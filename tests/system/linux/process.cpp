#include "tests/system/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace ohhell::test {
namespace {

constexpr int cannot_start = 127;
constexpr int first_signal_status = 128;

std::vector<std::string> environment_of(const Command& command) {
    std::vector<std::string> settings;
    for (char** inherited = environ; *inherited != nullptr; ++inherited) {
        const std::string setting = *inherited;
        if (!command.environment.contains(setting.substr(0, setting.find('=')))) settings.push_back(setting);
    }
    for (const auto& [name, value] : command.environment) {
        if (value) settings.push_back(name + '=' + *value);
    }
    return settings;
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    for (std::string& each : strings) pointers.push_back(each.data());
    pointers.push_back(nullptr);
    return pointers;
}

bool redirect(int stream, const std::filesystem::path& file) {
    return dup2(open(file.c_str(), O_RDWR | O_CLOEXEC), stream) == stream;
}

}  // namespace

Process::Process(const Command& command) {
    // Files, not pipes: a program that writes much cannot then block on a test that is not reading.
    const auto in = streams_.write("in", command.input);
    const auto out = streams_.write("out", "");
    const auto err = streams_.write("err", "");
    // All of it before the fork, after which a program with threads may not allocate.
    std::vector<std::string> words = command.words;
    std::vector<std::string> settings = environment_of(command);
    const std::vector<char*> argv = null_terminated(words);
    const std::vector<char*> envp = null_terminated(settings);

    id_ = fork();
    if (id_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
    if (id_ > 0) return;
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && redirect(STDIN_FILENO, in) && redirect(STDOUT_FILENO, out) &&
        redirect(STDERR_FILENO, err) && (command.folder.empty() || chdir(command.folder.c_str()) == 0)) {
        execvpe(argv.front(), argv.data(), envp.data());
    }
    _exit(cannot_start);
}

Process::~Process() {
    if (!running()) return;
    kill(id_, SIGKILL);
    reap(0);
}

void Process::reap(int options) {
    while (!status_) {
        int status = 0;
        const pid_t ended = waitpid(id_, &status, options);
        if (ended == 0) return;
        if (ended == id_) {
            status_ = WIFEXITED(status) ? WEXITSTATUS(status) : first_signal_status + WTERMSIG(status);
        } else if (errno != EINTR) {
            status_ = -1;
        }
    }
}

bool Process::running() {
    reap(WNOHANG);
    return !status_;
}

Finished Process::wait() {
    reap(0);
    return {status_.value(), out(), err()};
}

Finished Process::stop(int signal) {
    if (running()) kill(id_, signal);
    return wait();
}

Finished run_to_end(const Command& command) {
    return Process(command).wait();
}

Finished run_with_room(Command command, std::size_t bytes) {
    command.words.insert(command.words.begin(), {"bash", "-c", R"(set -o pipefail; "$@" 2>&1 | cat)", "bash",
                                                 "prlimit", "--fsize=" + std::to_string(bytes)});
    return run_to_end(command);
}

std::string output_of_tool(std::vector<std::string> words, const std::filesystem::path& file) {
    std::ranges::replace(words, std::string("{}"), file.string());
    return run_to_end({words}).out;
}

unsigned unused_process_id() {
    Process ended({{"true"}});
    ended.wait();
    return static_cast<unsigned>(ended.id());
}

void kill_this_process() {
    kill(getpid(), SIGKILL);
}

}  // namespace ohhell::test
