#include "terminal/sitting.hpp"

#include "terminal/progress_bar.hpp"

namespace sambiki {

std::shared_ptr<const Bot> prepared_bot(Sitting& sitting, BotKind kind, const GameSetup& setup,
                                        double banana_price) {
  ProgressBar bar(phrase("terminal:thinking").in(sitting.console.language()));
  return sitting.bots.get(kind, setup,
                          {.banana_price = banana_price,
                           .parallel = sitting.parallel,
                           .progress = [&](double done) { bar.update(done); }});
}

Names cast_names() {
  Names names{{verbatim("Momo"), verbatim("Yuzu"), verbatim("Kuri")}};
  names[kPlayer] = phrase("terminal:you");
  return names;
}

Text verdict(bool won) { return won ? phrase("terminal:you_won") : phrase("terminal:you_lost"); }

}  // namespace sambiki
