#include "terminal/coaching.hpp"

#include <cmath>

#include <fmt/format.h>

#include "coach/coach.hpp"
#include "core/try.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

Text signed_points(double change) {
  const long points = std::lround(100 * change);
  return verbatim(points == 0 ? "0" : fmt::format("{:+}", points));
}

Text chance_row(const Text& label, double chance) {
  constexpr int kCells = 20;
  std::string bar;
  for (int cell = 0; cell < kCells; ++cell) bar += cell + 0.5 < chance * kCells ? "█" : "░";
  return verbatim("  ") + padded(label, 10) + verbatim(bar + " ") + padded(percentage(chance), 6);
}

/// The chance after each round, and what moved it in that round.
Lines draw_chances(const Review& review) {
  Lines lines = {chance_row(phrase("terminal:review.start"), review.start)};
  for (auto step = review.steps.begin(); step != review.steps.end();) {
    const int round = step->round;
    double luck = 0;
    double moves = 0;
    for (; step != review.steps.end() && step->round == round; ++step) {
      (step->move ? moves : luck) += step->change;
    }
    lines.push_back(
        chance_row(phrase("terminal:round", {{"number", round + 1}}), std::prev(step)->chance) +
        padded(phrase("terminal:review.luck", {{"points", signed_points(luck)}}) + verbatim(" "),
               11) +
        phrase("terminal:review.moves", {{"points", signed_points(moves)}}));
  }
  return lines;
}

Lines draw_costliest(const std::optional<CostliestMove>& costliest, const Names& names) {
  if (!costliest || !costliest->step.move || !costliest->step.better) {
    return {phrase("terminal:review.no_mistake")};
  }
  const ReviewStep& step = costliest->step;
  return {paint(Style::bold, phrase("terminal:review.costliest",
                                    {{"round", step.round + 1}, {"name", names[step.move->seat]}})),
          verbatim("  ") + phrase("terminal:review.chosen", {{"move", move_text(*step.move)}}),
          verbatim("  ") + phrase("terminal:review.better", {{"move", move_text(*step.better)}}),
          verbatim("  ") + costliest->why};
}

}  // namespace

Move tell_hint(Sitting& sitting, const GameSetup& setup, const SeatView& view,
               double banana_price) {
  prepared_bot(sitting, BotKind::partner, setup, banana_price);
  const Hint advice = hint(sitting.bots, setup, view, banana_price);
  sitting.console.say(Lines{
      paint(Style::bold, phrase("terminal:hint", {{"move", move_text(advice.move)}})),
      verbatim("  ") + advice.why,
      verbatim("  ") +
          paint(Style::faint, phrase("terminal:chance", {{"chance", percentage(advice.chance)}}))});
  return advice.move;
}

Result<void> tell_review(Sitting& sitting, const Record& record, const Names& names) {
  prepared_bot(sitting, BotKind::partner, record.setup, 0);
  const Result<Review> found = review(sitting.bots, record);
  SAMBIKI_TRY(found);
  const Console& console = sitting.console;
  console.say(Lines{{}, heading(phrase("terminal:review.title")), found->summary, {}});
  console.say(draw_chances(*found));
  console.say();
  console.say(draw_costliest(found->costliest, names));
  console.say(paint(Style::faint, phrase("terminal:review.caveat")));
  return {};
}

}  // namespace sambiki
