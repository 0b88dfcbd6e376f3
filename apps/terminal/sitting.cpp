#include "terminal/sitting.hpp"

#include <algorithm>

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

Names cast_names(const Table& table) {
  struct WiseMonkey {
    std::string_view name;
    PlaceSet places;
  };
  const TableRules& rules = table.scenario().table;
  std::vector<WiseMonkey> uncast = {
      {"Mizaru", rules.blind}, {"Kikazaru", rules.deaf}, {"Iwazaru", rules.mute}};
  Names names;
  for (const bool by_trait : {true, false}) {
    for (const Seat seat : kSeats) {
      const auto part = std::find_if(uncast.begin(), uncast.end(), [&](const WiseMonkey& monkey) {
        return !by_trait || monkey.places.contains(table.place(seat));
      });
      if (!names[seat].empty() || part == uncast.end()) continue;
      names[seat] = verbatim(part->name);
      uncast.erase(part);
    }
  }
  names[kPlayer] = phrase("terminal:you");
  return names;
}

Text verdict(bool won) { return won ? phrase("terminal:you_won") : phrase("terminal:you_lost"); }

}  // namespace sambiki
