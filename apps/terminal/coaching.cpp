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
  Lines lines = {chance_row({"Start", "Início"}, review.start)};
  for (auto step = review.steps.begin(); step != review.steps.end();) {
    const int round = step->round;
    double luck = 0;
    double moves = 0;
    for (; step != review.steps.end() && step->round == round; ++step) {
      (step->move ? moves : luck) += step->change;
    }
    lines.push_back(
        chance_row(Text{"Round ", "Rodada "} + numeral(round + 1), std::prev(step)->chance) +
        padded(Text{"luck ", "sorte "} + signed_points(luck), 11) + Text{"moves ", "jogadas "} +
        signed_points(moves));
  }
  return lines;
}

Lines draw_costliest(const std::optional<CostliestMove>& costliest, const Names& names) {
  if (!costliest || !costliest->step.move || !costliest->step.better) {
    return {{"No move cost the team much.", "Nenhuma jogada custou caro à equipe."}};
  }
  const ReviewStep& step = costliest->step;
  return {paint(Style::bold, fill({"The move that cost most: round {0}, {1}",
                                   "A jogada que mais custou: rodada {0}, {1}"},
                                  {numeral(step.round + 1), names[step.move->seat]})),
          Text{"  Chosen: ", "  Feita:  "} + move_text(*step.move),
          Text{"  Better: ", "  Melhor: "} + move_text(*step.better),
          verbatim("  ") + costliest->why};
}

}  // namespace

Move tell_hint(Sitting& sitting, const GameSetup& setup, const SeatView& view,
               double banana_price) {
  prepared_bot(sitting, BotKind::partner, setup, banana_price);
  const Hint advice = hint(sitting.bots, setup, view, banana_price);
  sitting.console.say(
      Lines{paint(Style::bold, Text{"Hint: ", "Dica: "} + move_text(advice.move) + verbatim(".")),
            verbatim("  ") + advice.why,
            verbatim("  ") + paint(Style::faint, fill({"Estimated chance of winning: {0}.",
                                                       "Chance estimada de vencer: {0}."},
                                                      {percentage(advice.chance)}))});
  return advice.move;
}

Result<void> tell_review(Sitting& sitting, const Record& record, const Names& names) {
  prepared_bot(sitting, BotKind::partner, record.setup, 0);
  const Result<Review> found = review(sitting.bots, record);
  SAMBIKI_TRY(found);
  const Console& console = sitting.console;
  console.say(Lines{{}, heading({"Review", "Análise"}), found->summary, {}});
  console.say(draw_chances(*found));
  console.say();
  console.say(draw_costliest(found->costliest, names));
  console.say(paint(Style::faint,
                    {"These are estimates. Each move is judged by what its player could see.",
                     "São estimativas. Cada jogada é julgada pelo que o jogador podia ver."}));
  return {};
}

}  // namespace sambiki
