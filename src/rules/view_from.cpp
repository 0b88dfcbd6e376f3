// Follows a masked history, trusting none of it.

#include <algorithm>
#include <bit>
#include <cstdint>

#include "rules/deals.hpp"
#include "rules/view.hpp"

namespace sambiki {
namespace {

using Refusal = std::optional<Error>;

Error wrong_mask() { return error_of("wrong_mask"); }

class Follower {
 public:
  explicit Follower(const SeenRecord& seen) : view_{Table(seen.setup), seen.viewer} {}

  Refusal operator()(const SeenDealt& dealt) {
    if (table().phase() != Phase::deal) return to_error(out_of_phase(table().phase()));
    for (const Seat seat : kSeats) {
      const SeenHand& hand = dealt.hands[seat];
      if (hand.size() != kRounds) return to_error(Breach::bad_deal);
      if (hand.sight() != std::min(Sight::colours, table().sight_of_roll(view_.viewer, seat))) {
        return wrong_mask();
      }
      if (table().scenario().table.pass && hand.sight() != Sight::nothing) {
        view_.dealt[seat] = hand.split();
      }
    }
    view_.hands = dealt.hands;
    table().note_deal();
    return std::nullopt;
  }

  Refusal operator()(const SeenPassed& passed) {
    const ColourSet held = view_.hands[passed.seat].split().present();
    const Colour any = held.empty() ? Colour{} : held.front();
    if (auto refusal = check(Move::pass(passed.seat, passed.colour.value_or(any)))) return refusal;
    view_.passed[passed.seat] = passed.colour;
    table().note_pass();
    return table().swapped() ? swap() : std::nullopt;
  }

  Refusal operator()(const Took& took) {
    if (auto refusal = check(Move::take(took.seat, took.task))) return refusal;
    table().note_take(took.task);
    return std::nullopt;
  }

  Refusal operator()(const Bid& bid) {
    if (auto refusal = check(Move::bid(bid.seat, bid.amount))) return refusal;
    table().note_bid(bid.amount);
    return std::nullopt;
  }

  Refusal operator()(const SeenRolled& rolled) {
    if (table().phase() != Phase::roll) return to_error(out_of_phase(table().phase()));
    table().note_roll();
    for (const Seat seat : kSeats) {
      if (auto refusal = roll(seat, rolled.hands[seat])) return refusal;
    }
    view_.heard = {};
    return std::nullopt;
  }

  Refusal operator()(const SeenSaid& said) {
    if (auto refusal = check(Move::say(said.seat, said.signal.value_or(Signal::nothing)))) {
      return refusal;
    }
    if (said.signal.has_value() != table().hears(view_.viewer, said.seat)) return wrong_mask();
    view_.heard[said.seat] = said.signal;
    table().note_say();
    return std::nullopt;
  }

  Refusal operator()(const SeenTold& told) {
    if (auto refusal = check(Move::tell(told.seat, told.colour.value_or(Colour{})))) return refusal;
    if (told.colour.has_value() != table().hears(view_.viewer, told.seat)) return wrong_mask();
    if (told.colour) {
      const SeenHand& hand = view_.hands[told.seat];
      const bool fits = hand.sight() == Sight::nothing
                            ? told.count >= 0 && told.count <= hand.size()
                            : told.count == hand.split().count(*told.colour);
      if (!fits) return to_error(Breach::bad_tell);
      const int made = table().tells_made(told.seat);
      view_.tells[told.seat][made] = Tell{static_cast<std::uint8_t>(table().round()), *told.colour,
                                          static_cast<std::uint8_t>(told.count)};
    }
    table().note_tell();
    return std::nullopt;
  }

  Refusal operator()(const SeenShown& shown) {
    if (auto refusal = check(Move::show(shown.seat))) return refusal;
    if (shown.hand.sight() != table().sight_of_show(view_.viewer, shown.seat)) return wrong_mask();
    SeenHand& known = view_.hands[shown.seat];
    if (!same_colours(known, shown.hand) || (known.sight() == Sight::all && known != shown.hand)) {
      return to_error(Breach::bad_show);
    }
    known = shown.hand;
    table().note_show();
    return std::nullopt;
  }

  Refusal operator()(const SeenRerolled& rerolled) {
    if (auto refusal = check(Move::reroll(rerolled.seat))) return refusal;
    if (auto refusal = roll(rerolled.seat, rerolled.hand)) return refusal;
    table().note_reroll();
    return std::nullopt;
  }

  Refusal operator()(const SeenPlayed& played) {
    const auto [seat, play, turning] = played;
    SeenHand& hand = view_.hands[seat];
    const PoseSet held =
        hand.sight() == Sight::all ? hand.hand().poses(play.colour) : PoseSet::all();
    const PoseSet poses = play.pose ? PoseSet{*play.pose} & held : held;
    if (poses.empty()) return to_error(Breach::not_in_hand);
    // Of a boxed monkey's poses, the likeliest to allow its turn.
    const Pose pose =
        turning == Turn::down ? kPoses[std::bit_width(poses.bits()) - 1] : poses.front();
    Move move = table().blind(seat) ? Move::play_blind(seat, play.colour, play.trump)
                                    : Move::play(seat, {play.colour, pose}, play.trump);
    move.turn = turning;
    if (auto refusal = check(move)) return refusal;
    if (table().lacks(seat).contains(play.colour))
      return to_error(earlier_breach(seat, play.colour));
    hand = without(hand, play);

    const std::size_t turn = table().trick().size();
    const Play laid = table().laid({{play.colour, pose}, play.trump}, turning);
    trick_[turn] = play.pose ? SeenPlay::of(laid) : SeenPlay::boxed(laid);
    if (turn + 1 == kSeatCount) return close_trick(turning);
    view_.trick_poses[turn] = turned(poses, turning);
    table().note_play(trick_[turn], turning);
    return std::nullopt;
  }

  Result<SeatView> finish() {
    if (!passes_well_masked()) return fail(wrong_mask());
    for (std::size_t turn = 0; turn < table().trick().size(); ++turn) {
      const Seat seat = after(table().leader(), static_cast<int>(turn));
      if (trick_[turn].pose.has_value() != table().sees_play(view_.viewer, seat)) {
        return fail(wrong_mask());
      }
    }
    if (table().phase() != Phase::deal && possible_deals(view_).empty()) {
      return fail("no_such_deal");
    }
    return view_;
  }

 private:
  Table& table() { return view_.table; }

  static bool same_colours(const SeenHand& a, const SeenHand& b) {
    const bool both_seen = a.sight() != Sight::nothing && b.sight() != Sight::nothing;
    return a.size() == b.size() && (!both_seen || a.split() == b.split());
  }

  static SeenHand without(const SeenHand& seen, SeenPlay play) {
    if (seen.sight() == Sight::nothing) return SeenHand::hidden(seen.size() - 1);
    if (seen.sight() == Sight::all && play.pose) {
      Hand hand = seen.hand();
      hand.remove({play.colour, *play.pose});
      return SeenHand::of(hand);
    }
    Split split = seen.split();
    split.remove(play.colour);
    return SeenHand::of(split);
  }

  /// What a seat did wrong before, if it holds a colour that its plays had ruled out.
  Breach earlier_breach(Seat seat, Colour colour) {
    for (const Trick& trick : table().tricks()) {
      if (trick.led() == colour && trick.by(seat).monkey.colour != colour)
        return Breach::must_follow;
    }
    return Breach::no_lead;
  }

  bool passes_well_masked() {
    return std::all_of(kSeats.begin(), kSeats.end(), [&](Seat seat) {
      return view_.passed[seat].has_value() == table().sees_pass(view_.viewer, seat);
    });
  }

  Refusal swap() {
    if (!passes_well_masked()) return wrong_mask();
    for (const Seat seat : kSeats) {
      const auto given = view_.passed[seat];
      const auto got = view_.passed[table().giver(seat)];
      Split own = view_.hands[seat].split();
      view_.hands[seat] = SeenHand::hidden(kRounds);
      if (!given || !got) continue;
      own.remove(*given);
      own.add(*got);
      view_.hands[seat] = SeenHand::of(own);
    }
    return std::nullopt;
  }

  Refusal check(const Move& move) {
    const auto breach = breach_of(table(), view_.hands[move.seat], move);
    return breach ? Refusal(to_error(*breach)) : std::nullopt;
  }

  Refusal roll(Seat seat, const SeenHand& rolled) {
    SeenHand& known = view_.hands[seat];
    if (!same_colours(known, rolled)) return to_error(Breach::bad_roll);
    if (rolled.sight() != table().sight_of_roll(view_.viewer, seat)) return wrong_mask();
    const bool remembered = rolled.sight() == Sight::nothing && known.sight() != Sight::nothing;
    known = remembered ? SeenHand::of(known.split()) : rolled;
    return std::nullopt;
  }

  Refusal close_trick(Turn last) {
    std::array<Play, kSeatCount> plays{};
    for (int turn = 0; turn < kSeatCount; ++turn) {
      const SeenPlay& play = trick_[turn];
      if (!play.pose) return wrong_mask();
      plays[turn] = {{play.colour, *play.pose}, play.trump};
    }
    view_.trick_poses = {};
    table().note_trick(plays, last);
    return std::nullopt;
  }

  SeatView view_;
  std::array<SeenPlay, kSeatCount> trick_{};
};

}  // namespace

Result<SeatView> view_from(const SeenRecord& seen) {
  Follower follower(seen);
  for (std::size_t position = 0; position < seen.events.size(); ++position) {
    if (auto refusal = std::visit(follower, seen.events[position])) {
      return fail(at_event(position, std::move(*refusal)));
    }
  }
  return follower.finish();
}

}  // namespace sambiki
