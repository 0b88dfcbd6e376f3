#include "coach/reason_words.hpp"

#include <cmath>
#include <string_view>
#include <vector>

#include "words/goals.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

/// "1 brown and 5 grey".
Text split_text(Split hand) {
  std::vector<Text> parts;
  for (const Colour colour : kColours) {
    const int count = hand.count(colour);
    if (count > 0) parts.push_back(numeral(count) + verbatim(" ") + colour_name(colour, count));
  }
  return all_of(parts);
}

std::string_view claim_key(const Reason& reason) {
  switch (reason.claim) {
    case Fact::only_move: return "coach:claim.only_move";
    case Fact::hopeless: return "coach:claim.hopeless";
    case Fact::alike:
      return reason.move.costs_banana() ? "coach:claim.banana_little" : "coach:claim.alike";
    case Fact::banana_idle: return "coach:claim.banana_idle";
    case Fact::banana_saved: return "coach:claim.banana_saved";
    case Fact::figures: break;
    case Fact::bids_add_up: return "coach:claim.bids_add_up";
    case Fact::other_loses:
      return reason.goal ? "coach:claim.other_fails" : "coach:claim.other_loses";
    case Fact::must_take: return "coach:claim.must_take";
    case Fact::must_stay_out: return "coach:claim.must_stay_out";
    case Fact::needs_tricks: return "coach:claim.needs_tricks";
    case Fact::leads_next: return "coach:claim.leads_next";
    case Fact::holds_only: return "coach:claim.holds_only";
    case Fact::kept_out: return "coach:claim.kept_out";
    case Fact::unfollowed: return "coach:claim.unfollowed";
    case Fact::counts: return "coach:claim.counts";
    case Fact::lead_counts: return "coach:claim.lead_counts";
    case Fact::may_count: return "coach:claim.may_count";
    case Fact::other_counts: return "coach:claim.other_counts";
    case Fact::goal_colour:
      return reason.seat == reason.move.seat ? "coach:claim.keeps_for" : "coach:claim.gives_for";
  }
  return "coach:claim.figures";
}

}  // namespace

Text gap_text(double change) {
  return phrase("names:points", {{"count", std::lround(std::abs(change) * 100)}});
}

Text in_sequence(std::initializer_list<Text> sentences) {
  Text whole;
  for (const Text& next : sentences) {
    if (!next.empty()) whole = whole.empty() ? next : whole + verbatim(" ") + next;
  }
  return whole;
}

Text deed_text(const Reason& reason) {
  const auto of_colour = [&](std::string_view key, Colour colour) {
    return phrase(key, {{"colour", colour_name(colour)}});
  };
  switch (reason.deed) {
    case Deed::none: break;
    case Deed::takes: return phrase("coach:deed.takes");
    case Deed::tries_for: return phrase("coach:deed.tries_for");
    case Deed::stays_out: return phrase("coach:deed.stays_out");
    case Deed::tries_to_lose: return phrase("coach:deed.tries_to_lose");
    case Deed::leads_colour: return of_colour("coach:deed.leads_colour", reason.move.colour);
    case Deed::keeps_colour: return of_colour("coach:deed.keeps_colour", reason.other.colour);
    case Deed::keeps_all:
      return phrase("coach:deed.keeps_all", {{"colour", colour_name(reason.other.colour, 2)}});
    case Deed::empties_colour: return of_colour("coach:deed.empties_colour", reason.move.colour);
    case Deed::shortens_colour: return of_colour("coach:deed.shortens_colour", reason.move.colour);
    case Deed::suits_hand:
      return phrase("coach:deed.suits_hand", {{"list", split_text(reason.hand)}});
    case Deed::shows: return phrase("coach:deed.shows");
    case Deed::asks: return phrase("coach:deed.asks");
    case Deed::offers: return phrase("coach:deed.offers");
    case Deed::tells:
      return phrase("coach:deed.tells", {{"told", tell_text(reason.move.colour, reason.number)}});
    case Deed::rolls_to_take: return phrase("coach:deed.rolls_to_take");
    case Deed::rolls_to_lose: return phrase("coach:deed.rolls_to_lose");
  }
  return {};
}

Text reason_text(const Table& table, const Reason& reason, Voice voice) {
  const bool you = voice == Voice::to_mover && reason.seat == reason.move.seat;
  const Text claim =
      capitalised(phrase(claim_key(reason), {{"who", place_name(table.place(reason.seat))},
                                             {"context", you ? "you" : ""},
                                             {"count", reason.number},
                                             {"colours", colour_choice(reason.colours)},
                                             {"points", gap_text(reason.gap)},
                                             {"other", move_text(reason.other)}}));
  const bool pays = reason.move.costs_banana() && !reason.other.costs_banana();
  const Text gain = pays ? phrase("coach:banana_adds", {{"points", gap_text(reason.gap)}}) : Text{};
  if (pays && reason.claim == Fact::figures) return in_sequence({deed_text(reason), gain});
  const Text grounds =
      reason.goal ? phrase("coach:with_goal", {{"claim", claim}, {"goal", goal_text(*reason.goal)}})
                  : sentence(claim);
  return in_sequence({deed_text(reason), grounds, gain});
}

}  // namespace sambiki
