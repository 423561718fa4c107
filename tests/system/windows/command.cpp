#include "tests/system/command.hpp"

#include <array>
#include <bit>
#include <cstdlib>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "db/system/windows/handle.hpp"
#include "tests/system/temp_folder.hpp"

namespace ohhell::test {
namespace {

/// As the C library will split it again.
std::wstring command_line_of(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += '"';
        std::size_t backslashes = 0;
        for (const char character : word) {
            if (character == '"') line.append(backslashes + 1, '\\');
            backslashes = character == '\\' ? backslashes + 1 : 0;
            line += character;
        }
        line += std::string(backslashes, '\\') + "\" ";
    }
    return path_from_utf8(line).wstring();
}

std::wstring environment_block_of(const Command& command) {
    std::wstring block;
    wchar_t* inherited = GetEnvironmentStringsW();
    for (std::wstring_view setting = inherited; !setting.empty();
         setting = setting.data() + setting.size() + 1) {
        if (!command.environment.contains(utf8_of(setting.substr(0, setting.find(L'=')))))
            block.append(setting) += L'\0';
    }
    FreeEnvironmentStringsW(inherited);
    for (const auto& [name, value] : command.environment) {
        if (value) block.append(path_from_utf8(name + '=' + *value).wstring()) += L'\0';
    }
    return block;
}

SECURITY_ATTRIBUTES inheritable{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};

WindowsHandle stream_on(const std::filesystem::path& file) {
    return owned(CreateFileW(file.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                             &inheritable, OPEN_EXISTING, 0, nullptr));
}

/// Null for a Linux program, which Wine starts but cannot follow.
WindowsHandle start(const Command& command, HANDLE in, HANDLE out, HANDLE err) {
    STARTUPINFOW streams{};
    streams.cb = sizeof streams;
    streams.dwFlags = STARTF_USESTDHANDLES;
    streams.hStdInput = in;
    streams.hStdOutput = out;
    streams.hStdError = err;
    PROCESS_INFORMATION started{};
    if (CreateProcessW(nullptr, command_line_of(command.words).data(), nullptr, nullptr, TRUE,
                       CREATE_UNICODE_ENVIRONMENT, environment_block_of(command).data(),
                       command.folder.empty() ? nullptr : command.folder.c_str(), &streams,
                       &started) == FALSE)
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category(),
                                command.words.front());
    owned(started.hThread).reset();
    return owned(started.hProcess);
}

int status_at_end(const WindowsHandle& process) {
    DWORD status = 0;
    WaitForSingleObject(process.get(), INFINITE);
    GetExitCodeProcess(process.get(), &status);
    return static_cast<int>(status);
}

std::string linux_name_of(const std::filesystem::path& file) {
    using Convert = char* (*)(const wchar_t*);
    const auto convert =
        std::bit_cast<Convert>(GetProcAddress(GetModuleHandleW(L"kernel32"), "wine_get_unix_file_name"));
    if (convert == nullptr) throw std::runtime_error("this test runs only under Wine");
    char* name = convert(file.c_str());
    std::string copy = name;
    HeapFree(GetProcessHeap(), 0, name);
    return copy;
}

}  // namespace

Finished run_to_end(const Command& command) {
    const TempFolder streams;
    const int status = status_at_end(start(command, stream_on(streams.write("in", command.input)).get(),
                                           stream_on(streams.write("out", "")).get(),
                                           stream_on(streams.write("err", "")).get()));
    return {status, bytes_in(streams / "out"), bytes_in(streams / "err")};
}

Finished run_with_room(Command command, std::size_t bytes) {
    HANDLE from = nullptr;
    HANDLE to = nullptr;
    CreatePipe(&from, &to, &inheritable, 0);
    const WindowsHandle reading = owned(from);
    const WindowsHandle process = [&, writing = owned(to)] {
        const FileSizeLimit inherited(bytes);
        return start(command, nullptr, to, to);
    }();
    std::string said;
    std::array<char, 4096> block{};
    for (DWORD count = 0; ReadFile(from, block.data(), block.size(), &count, nullptr) != FALSE;)
        said.append(block.data(), count);
    return {status_at_end(process), said, ""};
}

std::string output_of_tool(std::vector<std::string> words, const std::filesystem::path& file) {
    const TempFolder folder;
    for (std::string& word : words) {
        if (word == "{}") word = linux_name_of(file);
    }
    words.insert(words.begin(),
                 {"/bin/sh", "-c", R"(PATH=/usr/bin:/bin; "$@" >"$0/part"; mv "$0/part" "$0/whole")",
                  linux_name_of(folder.path())});
    start({words}, nullptr, nullptr, nullptr).reset();
    constexpr int most_waits = 3'000;
    for (int waits = 0; waits < most_waits && !exists(folder / "whole"); ++waits) Sleep(10);
    return bytes_in(folder / "whole");
}

unsigned unused_process_id() {
    // Windows uses an id again at once, so this is one that it has never given out.
    return 999'999'996;
}

void kill_this_process() {
    constexpr UINT as_a_shell_reports_it = 137;
    TerminateProcess(GetCurrentProcess(), as_a_shell_reports_it);
}

}  // namespace ohhell::test
