// What one play has over another.

#include <algorithm>
#include <optional>
#include <vector>

#include "coach/reasoning.hpp"
#include "rules/bounds.hpp"
#include "rules/deals.hpp"
#include "rules/progress.hpp"

namespace sambiki {
namespace {

Table after_end(Table table, const Trick& trick) {
  for (std::size_t turn = table.trick().size(); turn + 1 < kSeatCount; ++turn) {
    table.note_play(SeenPlay::of(trick.plays.at(turn)));
  }
  table.note_trick(trick.plays);
  return table;
}

/// The least and the most that a goal's count can grow by for `seat`, in the ends where the trick
/// is that seat's: by taking it, or for a count of leads, by leading it.
std::optional<Span> growth(const Table& table, const Prospects& prospects, const Goal& goal,
                           Seat seat, bool with_bananas) {
  const Place place = table.place(seat);
  const Tallies before = tallies(table, goal);
  const bool by_lead = looks(goal.count) == Looks::at_lead;
  std::optional<Span> span;
  for (const auto& [trick, plain] : prospects.ends) {
    if ((by_lead ? trick.leader : trick.winner) != seat || !(plain || with_bananas)) continue;
    const int gain =
        counted(goal, before, table.round(), {place}, worth(goal, trick))[place].value -
        before[place].value;
    span = span ? Span{std::min(span->least, gain), std::max(span->most, gain)} : Span{gain, gain};
  }
  return span;
}

/// The search's chance for a play, with a monkey of its colour in that pose if the hand has none.
double chance_if_held(const Grounds& grounds, const Move& play) {
  SeatView view = grounds.view;
  Hand hand = view.hands[play.seat].hand();
  if (!view.legal().contains(play)) {
    hand.remove({play.colour, hand.poses(play.colour).front()});
    hand.add({play.colour, play.pose.value_or(Pose::back)});
    view.hands[play.seat] = SeenHand::of(hand);
  }
  return rating_of(grounds.rate(view), play).chance;
}

bool outgrows(std::optional<Span> one, std::optional<Span> other) {
  return one && other && (one->least > other->least || (one->most > 0 && other->most == 0));
}

class PlayContrast {
 public:
  PlayContrast(const Grounds& grounds, const Reason& bare, double chance)
      : grounds_(grounds),
        view_(grounds.view),
        table_(grounds.view.table),
        bare_(bare),
        mover_(bare.move.seat),
        made_(grounds.lookout->prospects(view_, bare.move)),
        missed_(grounds.lookout->prospects(view_, bare.other)) {
    weigh_differences(chance);
    for (const Deal& deal : possible_deals(view_)) {
      for (const Seat seat : kSeats) {
        may_hold_[seat] = may_hold_[seat] | (deal.splits[seat] - table_.played(seat)).present();
      }
    }
  }

  [[nodiscard]] Reason reason() const {
    const std::optional<Reason> stranded = stranded_partner();
    if (stranded && stranded->deed != Deed::none) return *stranded;
    Reason trick = trick_reason();
    const bool forced = trick.claim == Fact::must_take || trick.claim == Fact::must_stay_out;
    if (forced) return trick;
    if (auto found = count_reason()) return *found;
    if (stranded) return *stranded;
    if (auto found = by_colour_ ? colour_reason() : std::nullopt) return *found;
    if (made_.winnable() && !missed_.winnable()) {
      return trick.that(Fact::other_loses, mover_, goal_missed());
    }
    if (!by_colour_ || trick.deed != Deed::none) return trick;
    return doing(leads() ? Deed::leads_colour : Deed::keeps_colour);
  }

 private:
  /// Asks the search whether the colour or the pose makes most of the gap, by way of the monkey
  /// that has this one's colour and the other's pose.
  void weigh_differences(double chance) {
    const Move& move = bare_.move;
    const Move& other = bare_.other;
    if (move.colour == other.colour || move.costs_banana() || other.costs_banana()) return;
    by_colour_ = true;
    if (move.pose == other.pose) return;
    Move nearest = move;
    nearest.pose = other.pose;
    by_colour_ = chance - chance_if_held(grounds_, nearest) < bare_.gap / 2;
    if (by_colour_) nearest = Move::play(mover_, {other.colour, move.pose.value_or(Pose::back)});
    nearest_ = grounds_.lookout->prospects(view_, nearest);
  }

  [[nodiscard]] bool leads() const { return table_.trick().empty(); }
  [[nodiscard]] bool last_of(Colour colour) const {
    return view_.hands[mover_].split().count(colour) == 1;
  }
  [[nodiscard]] Reason doing(Deed deed) const {
    Reason reason = bare_;
    reason.deed =
        deed == Deed::keeps_colour && !last_of(bare_.other.colour) ? Deed::keeps_all : deed;
    return reason;
  }

  /// What the two plays' strength does to who takes the trick.
  [[nodiscard]] Deed trick_deed() const {
    const auto power = [&](const Move& move) {
      return strength(laid_play(table_, move), table_.led().value_or(move.colour),
                      table_.inverted());
    };
    const int extra = power(bare_.move) - power(bare_.other);
    if (extra == 0 || (leads() && by_colour_)) return Deed::none;
    const SeatSet alone{mover_};
    const SeatSet strong = (extra > 0 ? made_ : missed_).can_take;
    const SeatSet weak = (extra > 0 ? missed_ : made_).can_take;
    if (!strong.contains(mover_) || weak == alone) return Deed::none;
    if (extra > 0) return strong == alone ? Deed::takes : Deed::tries_for;
    return weak.contains(mover_) ? Deed::tries_to_lose : Deed::stays_out;
  }

  /// A seat that needs no trick may take one to choose the next colour for a partner who does.
  [[nodiscard]] Reason for_the_lead(const Reason& deed) const {
    for (const Seat seat : {after(mover_), after(mover_, 2)}) {
      if (grounds_.prospects.needs[seat] > 0) return deed.that(Fact::leads_next, seat);
    }
    return deed;
  }

  [[nodiscard]] Reason trick_reason() const {
    const Deed deed = trick_deed();
    if (deed == Deed::none) return bare_;
    if (deed == Deed::takes || deed == Deed::tries_for) {
      if (!made_.may_take.contains(mover_)) return bare_;
      const Reason reason = why_take(grounds_, doing(deed), missed_.can_take);
      return reason.claim == Fact::figures ? for_the_lead(reason) : reason;
    }
    return why_duck(grounds_, doing(deed), made_.may_take);
  }

  /// A partner who needs a trick, and can only take one in certain colours.
  [[nodiscard]] std::optional<Reason> stranded_partner() const {
    for (const Seat seat : {after(mover_), after(mover_, 2)}) {
      const ColourSet held = may_hold_[seat];
      if (grounds_.prospects.needs[seat] == 0 || held.full() || held.empty()) continue;
      const Colour spent = bare_.move.colour;
      const Colour kept = bare_.other.colour;
      Deed deed = Deed::none;
      if (!held.contains(spent) && held.contains(kept) && last_of(kept)) deed = Deed::keeps_colour;
      if (leads() && held.contains(spent) && !held.contains(kept) &&
          made_.may_take.contains(seat)) {
        deed = Deed::leads_colour;
      }
      // Where the other play loses outright, it must be this seat's colours that lose it.
      const bool fatal = !missed_.winnable();
      const bool to_blame =
          fatal
              ? made_.winnable() && grounds_.lookout->prospects(view_, bare_.other, seat).winnable()
              : by_colour_ && deed != Deed::none;
      if (!to_blame) continue;
      Reason reason = doing(deed == Deed::none ? trick_deed() : deed).that(Fact::holds_only, seat);
      reason.colours = held;
      return reason;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Reason> count_reason(const Goal& goal, const Standing& standing,
                                                   Seat taker) const {
    const auto grows = [&](const Prospects& prospects) {
      return growth(table_, prospects, goal, taker, false);
    };
    const auto made = grows(made_);
    const auto missed = grows(missed_);
    const auto nearest = nearest_ ? grows(*nearest_) : missed;
    if (wants_more(goal, table_.place(taker), standing.value, bids(table_))) {
      if (!outgrows(made, missed) || !outgrows(made, nearest)) return std::nullopt;
      const bool sure = growth(table_, made_, goal, taker, true).value_or(Span{}).least > 0;
      if (looks(goal.count) == Looks::at_lead) {
        return sure ? std::optional(bare_.that(Fact::lead_counts, taker, goal)) : std::nullopt;
      }
      if (!made_.may_take.contains(taker)) return std::nullopt;
      return bare_.that(sure ? Fact::counts : Fact::may_count, taker, goal);
    }
    if (standing.at_most && outgrows(missed, made) && outgrows(nearest, made)) {
      return bare_.that(Fact::other_counts, taker, goal);
    }
    return std::nullopt;
  }

  /// A goal that counts the trick with one play and not with the other, the mover's own first.
  [[nodiscard]] std::optional<Reason> count_reason() const {
    std::optional<Reason> found;
    for (const Goal& goal : table_.goals()) {
      for (const Standing& standing : progress(table_, goal).standings) {
        if (standing.status != Status::open) continue;
        for (const Seat taker : kSeats) {
          if (standing.seat.value_or(taker) != taker || (found && taker != mover_)) continue;
          auto reason = count_reason(goal, standing, taker);
          if (reason && taker == mover_) return reason;
          if (reason) found = std::move(reason);
        }
      }
    }
    return found;
  }

  [[nodiscard]] std::optional<Reason> colour_reason() const {
    const Prospects& prospects = grounds_.prospects;
    const Colour spent = bare_.move.colour;
    const Colour kept = bare_.other.colour;
    const ColourSet theirs = may_hold_[after(mover_)] | may_hold_[after(mover_, 2)];
    const int needs = prospects.needs[mover_];
    for (const Seat seat : {after(mover_), after(mover_, 2)}) {
      if (leads() && prospects.must_stay_out(seat) && !may_hold_[seat].contains(spent) &&
          missed_.can_take.contains(seat) && may_hold_[seat].contains(kept)) {
        return doing(Deed::leads_colour).that(Fact::kept_out, seat);
      }
    }
    if (leads() && needs > 0 && !theirs.contains(spent) && theirs.contains(kept) &&
        made_.may_take.contains(mover_)) {
      return doing(Deed::leads_colour).that(Fact::unfollowed, mover_);
    }
    if (!missed_.winnable()) return std::nullopt;
    if (last_of(spent) && !last_of(kept) && theirs.contains(spent) &&
        (needs == 0 || table_.can_pay(BananaUse::trump))) {
      return doing(Deed::empties_colour);
    }
    if (needs == 0 || !theirs.contains(kept) || made_.can_take.contains(mover_))
      return std::nullopt;
    Reason reason = doing(Deed::keeps_colour).that(Fact::needs_tricks, mover_);
    reason.number = needs;
    return reason;
  }

  /// A goal that fails however the trick ends after the other play.
  [[nodiscard]] std::optional<Goal> goal_missed() const {
    for (const Goal& goal : table_.goals()) {
      const auto fails = [&](const TrickEnd& end) {
        return status(after_end(table_, end.trick), goal) == Status::failed;
      };
      if (std::all_of(missed_.ends.begin(), missed_.ends.end(), fails)) return goal;
    }
    return std::nullopt;
  }

  const Grounds& grounds_;
  const SeatView& view_;
  const Table& table_;
  const Reason& bare_;
  Seat mover_;
  Prospects made_;
  Prospects missed_;
  bool by_colour_ = false;
  /// Where the plays differ in two ways: of the one that differs only in the way that matters more.
  std::optional<Prospects> nearest_;
  BySeat<ColourSet> may_hold_{};
};

}  // namespace

Reason play_reason(const Grounds& grounds, const Reason& bare, double chance) {
  return PlayContrast(grounds, bare, chance).reason();
}

}  // namespace sambiki
