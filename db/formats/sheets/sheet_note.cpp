#include "db/formats/sheets/sheet_note.hpp"

namespace ohhell {

SheetNoteKind::SheetNoteKind() = default;
SheetNoteKind::SheetNoteKind(const SheetNoteKind& other) = default;
SheetNoteKind::SheetNoteKind(SheetNoteKind&& other) noexcept = default;
SheetNoteKind& SheetNoteKind::operator=(const SheetNoteKind& other) = default;
SheetNoteKind& SheetNoteKind::operator=(SheetNoteKind&& other) noexcept = default;
SheetNoteKind::~SheetNoteKind() = default;

}  // namespace ohhell
