// Any bytes are read as a record and as a view. What is read must round-trip, and each view of a
// legal record must be one that a bot accepts, with the moves that the referee allows.

#include "notation/record.hpp"

#include <cstdint>
#include <cstdlib>

#include "referee/game.hpp"
#include "referee/projection.hpp"

namespace sambiki {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void try_as_record(std::string_view bytes) {
  const Result<Record> record = read_record(bytes);
  if (!record) return;
  require(read_record(record_to_text(*record)) == *record);
  const Result<Game> game = replay(*record);
  if (!game) return;
  for (const Seat seat : kSeats) {
    const Result<SeatView> view = view_from(project(*record, seat));
    require(view && view->legal() == game->view(seat).legal());
  }
}

void try_as_view(std::string_view bytes) {
  const Result<SeenRecord> seen = read_view(bytes);
  if (!seen) return;
  JsonWriter out;
  write_view(out, *seen);
  require(read_view(out.text()) == *seen);
  const Result<SeatView> view = view_from(*seen);
  if (view && view->to_move()) require(!view->legal().empty());
}

}  // namespace
}  // namespace sambiki

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  sambiki::try_as_record(bytes);
  sambiki::try_as_view(bytes);
  return 0;
}
