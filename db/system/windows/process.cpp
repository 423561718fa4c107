#include "db/system/process.hpp"

#include <fcntl.h>
#include <io.h>
#include <cstdio>
#include <cstdlib>

#include "db/system/windows/handle.hpp"

/// Has the C library expand "*.csv" in the arguments, as a shell does on Linux.
int _dowildcard = -1;

namespace ohhell {

void prepare_process() {
    // The console outlives us, and must get its own code page back.
    static const UINT code_page_before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    static_cast<void>(std::atexit([] { SetConsoleOutputCP(code_page_before); }));
    for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    // Otherwise Windows asks for a backup folder's memory stick in a box of its own.
    SetErrorMode(SEM_FAILCRITICALERRORS);
}

ProcessId this_process() {
    return ProcessId{GetCurrentProcessId()};
}

bool has_ended(ProcessId process) {
    const WindowsHandle opened = owned(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process)));
    if (!opened) return GetLastError() == ERROR_INVALID_PARAMETER;
    return WaitForSingleObject(opened.get(), 0) == WAIT_OBJECT_0;
}

bool standard_error_is_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE;
}

QuietStandardError::QuietStandardError() : original_(_dup(_fileno(stderr))) {
    if (original_ < 0) return;
    static_cast<void>(std::fflush(stderr));
    const int nowhere = _open("NUL", _O_WRONLY);
    if (nowhere < 0) return;
    _dup2(nowhere, _fileno(stderr));
    _close(nowhere);
}

QuietStandardError::~QuietStandardError() {
    if (original_ < 0) return;
    static_cast<void>(std::fflush(stderr));
    _dup2(original_, _fileno(stderr));
    _close(original_);
}

}  // namespace ohhell
