#include "db/system/atomic_file.hpp"

#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <ostream>
#include <regex>
#include <streambuf>
#include <utility>

#include "db/system/disk.hpp"
#include "db/system/paths.hpp"
#include "db/system/process.hpp"

namespace ohhell {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : fs::path(".");
}

/// On Windows, a write that found room for only some of its bytes leaves errno as it was.
int why_writing_failed() {
    return errno != 0 ? errno : ENOSPC;
}

/// The mark also shows a writer on another computer. The process id shows one that has set no mark: it has
/// only just made the file, or is release 1.0.0. After an hour, that id may belong to another program.
bool is_abandoned(const fs::directory_entry& temporary, ProcessId writer) {
    std::error_code unknown;
    if (!temporary.is_regular_file(unknown)) return false;
    const auto an_hour_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
    return (has_ended(writer) || temporary.last_write_time(unknown) < an_hour_ago) &&
           !may_be_being_written(temporary.path());
}

/// Hands what a stream is given to an AtomicFile.
class AppendingBuffer : public std::streambuf {
public:
    explicit AppendingBuffer(AtomicFile& file) : file_(file) {}

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        return file_.append({bytes, static_cast<std::size_t>(count)}) ? count : 0;
    }

    int_type overflow(int_type character) override {
        if (character == traits_type::eof()) return traits_type::not_eof(character);
        const char byte = traits_type::to_char_type(character);
        return file_.append({&byte, 1}) ? character : traits_type::eof();
    }

    AtomicFile& file_;
};

}  // namespace

AtomicFile::AtomicFile(fs::path file) : file_(std::move(file)), target_(with_links_followed(file_)) {
    // A rename replaces whatever has the name. So a link is followed to its file, and a pipe or a device is
    // refused.
    std::error_code does_not_exist;
    const fs::file_status status = fs::status(file_, does_not_exist);
    if (fs::exists(status) && !fs::is_regular_file(status))
        throw FileError(FileError::Cause::not_a_file, file_);
    remove_leftovers_of(target_);

    static std::atomic<int> files_begun = 0;
    temporary_ = with_suffix(target_, ".part" + std::to_string(static_cast<std::uint32_t>(this_process())) +
                                          '-' + std::to_string(++files_begun));
    hold(create_new_file(temporary_));
    std::error_code ignored;  // A memory stick has no permissions.
    if (fs::exists(status))
        fs::permissions(temporary_, status.permissions() | fs::perms::owner_write, ignored);
}

AtomicFile::~AtomicFile() {
    open_.reset();
    std::error_code ignored;  // After keep() there is nothing to remove.
    fs::remove(temporary_, ignored);
}

void AtomicFile::hold(CFile opened) {
    if (!opened) fail(last_system_error());
    open_ = std::move(opened);
    mark_as_being_written(*open_);
}

void AtomicFile::let_library_write(const std::function<void()>& write) {
    open_.reset();
    write();
    hold(open_to_append(temporary_));
}

bool AtomicFile::append(std::string_view bytes) noexcept {
    if (write_error_ != 0 || bytes.empty()) return write_error_ == 0;
    forget_last_error();
    if (std::fwrite(bytes.data(), 1, bytes.size(), open_.get()) != bytes.size())
        write_error_ = why_writing_failed();
    return write_error_ == 0;
}

void AtomicFile::write(const std::function<void(std::ostream&)>& content) {
    AppendingBuffer buffer(*this);
    std::ostream out(&buffer);
    // This ends a long export at its first failed write.
    out.exceptions(std::ios::badbit | std::ios::failbit);
    try {
        content(out);
    } catch (const std::ios::failure&) {
        check();
        throw;
    }
}

void AtomicFile::check() const {
    if (write_error_ != 0) fail(std::generic_category().message(write_error_));
}

void AtomicFile::flush() const {
    forget_last_error();
    if (std::fflush(open_.get()) != 0 || !flush_to_disk(*open_))
        fail(std::generic_category().message(why_writing_failed()));
}

void AtomicFile::keep() {
    check();
    flush();
    if (std::fclose(open_.release()) != 0) fail(last_system_error());
    if (const std::error_code error = rename_over(temporary_, target_)) fail(error.message());
    flush_folder(folder_of(target_));
}

void AtomicFile::fail(const std::string& reason) const {
    throw FileError(FileError::Cause::cannot_write, file_, reason);
}

void write_file(const fs::path& file, std::string_view bytes) {
    AtomicFile output(file);
    output.append(bytes);
    output.keep();
}

void remove_leftovers_of(const fs::path& file) {
    const fs::path target = with_links_followed(file);
    const std::string start = utf8_of(target.filename()) + ".part";
    std::error_code ignored;
    for (fs::directory_iterator entry(folder_of(target), ignored); entry != fs::directory_iterator();
         entry.increment(ignored)) {
        const std::string name = utf8_of(entry->path().filename());
        if (!name.starts_with(start)) continue;
        static const std::regex process_and_count(R"(([1-9]\d{0,8})-\d+)");
        const std::string ending = name.substr(start.size());
        std::smatch parts;
        if (!std::regex_match(ending, parts, process_and_count) ||
            !is_abandoned(*entry, static_cast<ProcessId>(std::stoi(parts[1]))))
            continue;
        fs::remove(with_suffix(entry->path(), "-journal"), ignored);
        fs::remove(entry->path(), ignored);
    }
}

}  // namespace ohhell
