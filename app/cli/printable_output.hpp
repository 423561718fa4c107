#pragma once

#include <ostream>
#include <sstream>

namespace ohhell::cli {

/// While one lives, control characters that are written to the stream are replaced, except for line ends and
/// tabs. An escape sequence in a file's name, or in any other text, therefore never reaches the terminal.
class PrintableOutput : private std::stringbuf {
public:
    explicit PrintableOutput(std::ostream& stream);
    ~PrintableOutput() override;
    PrintableOutput(const PrintableOutput&) = delete;
    PrintableOutput& operator=(const PrintableOutput&) = delete;

private:
    int sync() override;

    std::ostream& stream_;
    std::streambuf* original_;
};

}  // namespace ohhell::cli
