#include "terminal/drawing.hpp"

#include <algorithm>

#include "core/overloaded.hpp"
#include "notation/spelling.hpp"
#include "words/goals.hpp"
#include "words/names.hpp"
#include "words/reasons.hpp"
#include "words/rules.hpp"

namespace sambiki {
namespace {

Text indented(const Text& line, int levels = 1) {
  return verbatim(std::string(static_cast<std::size_t>(levels) * 2, ' ')) + line;
}

Text draw_fur(Colour colour) {
  // The page's shapes. White's is hollow, since a filled one is black on a light background.
  constexpr ByColour<std::string_view> kMarks{{"▲ ", "○ ", "■ "}};
  constexpr ByColour<Style> kFurs{{Style::brown, Style::white, Style::grey}};
  return paint(kFurs[colour], verbatim(kMarks[colour]) + colour_name(colour));
}

Text times(int count) { return count == 1 ? Text{} : verbatim(" ×") + numeral(count); }

/// A name, in a column as wide as the longest.
Text name_cell(Seat seat, const Names& names) {
  int width = 0;
  for (const Text& name : names) {
    for (const Language language : languages()) width = std::max(width, columns(name.in(language)));
  }
  return indented(padded(names[seat], width + 2));
}

Text draw_status(Status status) {
  switch (status) {
    case Status::met: return paint(Style::good, phrase("terminal:met") + verbatim(" "));
    case Status::failed: return paint(Style::bad, phrase("terminal:failed") + verbatim(" "));
    case Status::open: break;
  }
  return verbatim("• ");
}

Text draw_standing(const Standing& standing, const Names& names) {
  Text count = (standing.seat ? names[*standing.seat] : phrase("terminal:team")) + verbatim(": ") +
               numeral(standing.value);
  const int target = standing.at_least.value_or(0);
  if (target > 0 && standing.value <= target) count = count + verbatim("/") + numeral(target);
  if (standing.status == Status::met) return paint(Style::good, count + verbatim(" ✓"));
  if (standing.status == Status::failed) return paint(Style::bad, count + verbatim(" ✗"));
  return count;
}

Text draw_saying(std::optional<Signal> signal) {
  if (!signal) return phrase("terminal:said_unheard");
  if (signal == Signal::nothing) return phrase("terminal:said_nothing");
  return phrase("terminal:said", {{"signal", signal_text(*signal)}});
}

std::vector<Text> seat_facts(const SeatView& view, Seat seat) {
  const Table& table = view.table;
  const TableRules& rules = table.scenario().table;
  std::vector<Text> facts = {
      paint(Style::faint, phrase(subkey("terminal:place", keyword(table.place(seat))))),
      tricks_text(table.tricks_won(seat))};
  if (const auto bid = table.bid(seat)) facts.push_back(phrase("terminal:bid", {{"number", *bid}}));
  const auto add_trait = [&](PlaceSet places, const Text& trait) {
    if (places.contains(table.place(seat))) facts.push_back(trait);
  };
  add_trait(rules.blind, phrase("terminal:blind"));
  add_trait(rules.deaf, phrase("terminal:deaf"));
  add_trait(rules.mute, phrase("terminal:mute"));
  add_trait(rules.box, phrase("terminal:boxes"));
  std::vector<Text> lacks;
  for (const Colour colour : members(table.lacks(seat))) lacks.push_back(draw_fur(colour));
  if (!lacks.empty()) facts.push_back(phrase("terminal:lacks", {{"colours", joined(lacks, ", ")}}));
  if (table.talk(seat) == Talked::spoke) facts.push_back(draw_saying(view.heard[seat]));
  return facts;
}

Lines indented_hand(const SeenHand& hand) {
  Lines lines = draw_hand(hand);
  for (Text& line : lines) line = indented(line, 2);
  return lines;
}

}  // namespace

Text heading(const Text& title) {
  constexpr int kWidth = 56;
  const Text line =
      paint(Style::faint, verbatim("──")) + verbatim(" ") + paint(Style::accent, title);
  const Text rule = Text::each([&](Language language) {
    std::string dashes = "─";
    for (int column = columns(line.in(language)); column < kWidth; ++column) dashes += "─";
    return dashes;
  });
  return line + verbatim(" ") + paint(Style::faint, rule);
}

Text draw_monkey(SeenPlay play) {
  Text monkey = draw_fur(play.colour);
  if (play.pose) monkey = monkey + verbatim(", ") + pose_name(*play.pose);
  return play.trump ? monkey + verbatim(" ") + phrase("terminal:trump") : monkey;
}

Lines draw_briefing(const Scenario& scenario) {
  Lines lines;
  if (!scenario.story.empty()) lines = {users_text(scenario.story), {}};
  lines.push_back(paint(Style::bold, phrase("terminal:to_win")));
  for (const Goal& goal : scenario.goals) lines.push_back(verbatim("  • ") + goal_text(goal));
  const std::vector<RuleText> rules = rule_texts(scenario);
  if (!rules.empty()) lines.push_back(paint(Style::bold, phrase("terminal:extra_rules")));
  for (const RuleText& rule : rules) lines.push_back(verbatim("  • ") + rule.text);
  return lines;
}

Text draw_places(const Table& table, const Names& names) {
  return phrase("terminal:places", {{"first", names[table.seat(Place::first)]},
                                    {"second", names[table.seat(Place::second)]},
                                    {"third", names[table.seat(Place::third)]}});
}

Lines draw_goals(const Table& table, const Names& names) {
  Lines lines;
  for (const Goal& goal : table.scenario().goals) {
    const GoalProgress now = progress(table, goal);
    std::vector<Text> counts;
    for (const Standing& standing : now.standings) counts.push_back(draw_standing(standing, names));
    lines.push_back(indented(draw_status(now.status) + goal_text(goal)));
    lines.push_back(indented(joined(counts, " · "), 2));
  }
  return lines;
}

Lines draw_seats(const SeatView& view, const Names& names) {
  Lines lines;
  for (const Place place : kPlaces) {
    const Seat seat = view.table.seat(place);
    lines.push_back(name_cell(seat, names) + joined(seat_facts(view, seat), " · "));
    if (seat != view.viewer) append(lines, indented_hand(view.hands[seat]));
  }
  return lines;
}

Lines draw_hand(const SeenHand& hand) {
  constexpr int kFurWidth = 10;
  Lines lines;
  for (const Colour colour : members(hand.split().present())) {
    std::vector<Text> poses;
    for (const Pose pose : members(hand.hand().poses(colour))) {
      poses.push_back(pose_name(pose) + times(hand.hand().count({colour, pose})));
    }
    if (poses.empty()) poses.push_back(verbatim("×") + numeral(hand.split().count(colour)));
    lines.push_back(indented(padded(draw_fur(colour), kFurWidth) + joined(poses, ", ")));
  }
  return lines;
}

Text draw_ladder(bool inverted) {
  std::vector<Text> poses(kPoseCount);
  for (const Pose pose : kPoses) poses[kPoseCount - 1 - rung(pose, inverted)] = pose_name(pose);
  return paint(Style::faint, phrase("terminal:ladder", {{"poses", joined(poses, " > ")}}));
}

Text draw_bananas(const Table& table) {
  return phrase("terminal:to_spend", {{"number", table.spendable()}});
}

Lines draw_event(const SeenEvent& event, const Names& names) {
  const auto with_hand = [&](Seat seat, const Text& deed, const SeenHand& hand) {
    Lines lines = {name_cell(seat, names) + deed};
    append(lines, indented_hand(hand));
    return lines;
  };
  return std::visit(
      Overloaded{[](const SeenDealt&) { return Lines{}; },
                 [](const SeenRolled&) { return Lines{}; },
                 [&](const Bid& bid) {
                   return Lines{name_cell(bid.seat, names) +
                                phrase("terminal:bid", {{"number", bid.amount}})};
                 },
                 [&](const SeenSaid& said) {
                   return Lines{name_cell(said.seat, names) + draw_saying(said.signal)};
                 },
                 [&](const SeenShown& shown) {
                   return with_hand(shown.seat, phrase("terminal:showed"), shown.hand);
                 },
                 [&](const SeenRerolled& rolled) {
                   return with_hand(rolled.seat, phrase("terminal:rerolled"), rolled.hand);
                 },
                 [&](const SeenPlayed& played) {
                   const Text box = played.play.pose ? Text{} : phrase("terminal:in_box");
                   return Lines{name_cell(played.seat, names) + draw_monkey(played.play) + box};
                 }},
      event);
}

Lines draw_trick(const Trick& trick, const Table& table, const Names& names, bool with_plays) {
  Lines lines;
  for (int turn = 0; with_plays && turn < kSeatCount; ++turn) {
    append(lines, draw_event(SeenPlayed{after(trick.leader, turn), SeenPlay::of(trick.plays[turn])},
                             names));
  }
  lines.push_back(
      indented(paint(Style::bold, phrase("terminal:won_trick", {{"name", names[trick.winner]}})) +
               verbatim(" ") + trick_reason(trick, table.scenario().table.inverted)));
  return lines;
}

Lines draw_basic_rules() {
  return {paint(Style::bold, phrase("terminal:rules.title")),
          verbatim("  • ") + phrase("terminal:rules.together"),
          verbatim("  • ") + phrase("terminal:rules.round"),
          verbatim("  • ") + phrase("terminal:rules.winner")};
}

}  // namespace sambiki
