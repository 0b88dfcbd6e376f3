#include "room/room.hpp"

#include <algorithm>
#include <utility>

#include "core/try.hpp"
#include "referee/projection.hpp"
#include "referee/set_luck.hpp"

namespace sambiki {
namespace {

auto not_playing() { return fail("not_playing"); }

}  // namespace

Room::Room(Seating seats, GameSetup setup)
    : seating(std::move(seats)), record_{std::move(setup), {}}, game_(record_.setup) {}

Result<Room> Room::resume(Seating seats, Record record, Counters counters) {
  SAMBIKI_TRY(refereeable(*record.setup.scenario));
  return replay(record).map([&](const Game& game) {
    Room room(std::move(seats), record.setup);
    room.record_ = std::move(record);
    room.game_ = game;
    room.counters_ = std::move(counters);
    return room;
  });
}

RoomPhase Room::phase() const {
  if (counters_.games == 0) return RoomPhase::lobby;
  return counters_.stopped || game_.over() ? RoomPhase::over : RoomPhase::playing;
}

SeenRecord Room::seen(Viewer viewer) const { return project(record_, viewer); }

std::optional<Seat> Room::to_move() const {
  return phase() == RoomPhase::playing ? table().to_move() : std::nullopt;
}

std::optional<BotKind> Room::bot_to_move() const {
  const auto seat = to_move();
  return seat ? seating.chairs[*seat].driver() : std::nullopt;
}

std::optional<Seat> Room::last_winner() const {
  if (table().tricks().empty()) return std::nullopt;
  return table().leader();
}

std::string Room::player_name(Seat seat) const {
  const auto& leaver = counters_.leavers[seat];
  return leaver ? leaver->name : seating.chairs[seat].name();
}

Result<void> Room::vacate(Seat by, Seat seat, BotKind heir) {
  if (phase() == RoomPhase::lobby) return seating.vacate(by, seat, std::nullopt);
  Leaver leaver{seating.chairs[seat].name(), static_cast<int>(record_.events.size())};
  SAMBIKI_TRY(seating.vacate(by, seat, heir));
  if (!counters_.leavers[seat]) counters_.leavers[seat] = std::move(leaver);
  return {};
}

void Room::start_if_full(Rng& rng) {
  if (phase() == RoomPhase::lobby && seating.full()) begin(rng);
}

Result<void> Room::expects(int turn, Seat seat) const {
  if (turn != counters_.turn) {
    return fail("stale_turn", {{"given", turn}, {"turn", counters_.turn}});
  }
  if (phase() != RoomPhase::playing) return not_playing();
  if (seat != to_move()) return fail(to_error(Breach::not_your_turn));
  return {};
}

Result<void> Room::move(int turn, const Move& move, Rng& rng) {
  SAMBIKI_TRY(expects(turn, move.seat));
  const Table before = table();
  Rng set = set_rng(before, deal_seed.value_or(0));
  return game_.make(move, deal_seed ? set : rng).map([&](const Event& event) {
    const Chair& chair = seating.chairs[move.seat];
    if (chair.driver() && (chair.person || counters_.leavers[move.seat])) counters_.helped = true;
    note_attendance(before);
    record_.events.push_back(event);
    ++counters_.turn;
    draw_chance(rng);
  });
}

Result<void> Room::stop() {
  if (phase() != RoomPhase::playing) return not_playing();
  if (!doomed(table())) return fail("not_doomed");
  note_attendance(table());
  counters_.stopped = true;
  ++counters_.turn;
  return {};
}

Result<void> Room::play_next(Record start, Rng& rng) {
  if (phase() == RoomPhase::playing) return fail("not_over");
  SAMBIKI_TRY(refereeable(*start.setup.scenario));
  const auto game = replay(start);
  SAMBIKI_TRY(game);
  record_ = std::move(start);
  game_ = *game;
  ++counters_.turn;
  begin(rng);
  return {};
}

void Room::begin(Rng& rng) {
  counters_ = {.turn = counters_.turn, .games = counters_.games + 1};
  seating.clear_ready();
  draw_chance(rng);
}

void Room::note_attendance(const Table& before) {
  // A room that was opened for bots alone has nobody who could abandon it.
  const bool has_people = std::any_of(kSeats.begin(), kSeats.end(), [&](Seat seat) {
    return seating.chairs[seat].person || counters_.leavers[seat];
  });
  counters_.abandoned =
      has_people && !seating.attended() && (counters_.abandoned || !doomed(before));
}

void Room::draw_chance(Rng& rng) {
  while (game_.chance_due()) {
    record_.events.push_back(deal_seed ? draw_set(game_, *deal_seed) : game_.draw(rng));
  }
}

}  // namespace sambiki
