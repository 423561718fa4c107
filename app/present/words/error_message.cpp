#include "app/present/words/error_message.hpp"

#include <new>

#include "app/present/words/tr.hpp"

namespace ohhell {

Message message_for(const std::exception_ptr& error) {
    try {
        std::rethrow_exception(error);
    } catch (const StoreError& store_error) {
        return message_for(store_error);
    } catch (const FileError& file_error) {
        return message_for(file_error);
    } catch (const std::bad_alloc&) {
        return {tr("There is not enough memory for that")};
    } catch (const std::exception& other) {
        constexpr std::size_t longest = 500;
        return {tr("Something went wrong"), printable(other.what(), longest)};
    }
}

}  // namespace ohhell
