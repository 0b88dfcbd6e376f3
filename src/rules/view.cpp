#include "rules/view.hpp"

#include <algorithm>
#include <string>

namespace sambiki {
namespace {

struct StrengthRange {
  int least = 99;
  int most = -1;
};

StrengthRange strength_range(const Table& table, Colour colour, PoseSet poses, bool trump) {
  StrengthRange range;
  for (const Pose pose : kPoses) {
    if (!poses.contains(pose)) continue;
    const int value =
        strength({{colour, pose}, trump}, table.led().value_or(colour), table.inverted());
    range = {std::min(range.least, value), std::max(range.most, value)};
  }
  return range;
}

/// Whether a monkey played after the first `count` of the trick beats them all.
std::optional<bool> beats_first(const SeatView& view, int count, StrengthRange mine) {
  bool sure = true;
  for (int turn = 0; turn < count; ++turn) {
    const SeenPlay play = view.table.trick()[turn];
    const auto theirs = strength_range(view.table, play.colour, view.trick_poses[turn], play.trump);
    if (mine.most < theirs.least) return false;
    sure = sure && mine.least >= theirs.most;
  }
  return sure ? std::optional(true) : std::nullopt;
}

}  // namespace

std::optional<Tell> SeatView::told(Seat seat) const {
  if (table.talk(seat) != Talked::told) return std::nullopt;
  return tells[seat][table.tells_made(seat) - 1];
}

SeenPlay SeatView::played(int turn) const {
  SeenPlay play = table.trick()[turn];
  if (table.sees_play(viewer, after(table.leader(), turn))) play.pose = trick_poses[turn].front();
  return play;
}

std::optional<Seat> SeatView::winning() const {
  if (table.trick().empty()) return std::nullopt;
  if (table.trick().size() == 1) return table.leader();
  const SeenPlay second = table.trick()[1];
  const auto ahead =
      beats_first(*this, 1, strength_range(table, second.colour, trick_poses[1], second.trump));
  if (!ahead) return std::nullopt;
  return after(table.leader(), *ahead ? 1 : 0);
}

std::optional<bool> SeatView::would_win(const Move& move) const {
  if (move.kind != MoveKind::play) return std::nullopt;
  const PoseSet poses = move.pose ? PoseSet{*move.pose} : PoseSet::all();
  const bool trump = move.banana || table.plays().trumps_freely(move.colour, table.led());
  return beats_first(*this, static_cast<int>(table.trick().size()),
                     strength_range(table, move.colour, turned(poses, move.turn), trump));
}

Error at_event(std::size_t position, Error error) {
  error.details["event"] = std::to_string(position);
  return reworded(error,
                  phrase("faults:place.event", {{"event", position}, {"fault", error.text}}));
}

}  // namespace sambiki
