#include "bots/bot.hpp"

#include "bots/beginner.hpp"

namespace sambiki {
namespace {

class RandomBot final : public Bot {
 public:
  Move choose(const SeatView& view, Rng& rng) const override {
    const MoveSet legal = view.legal();
    return legal[rng.below(legal.size())];
  }
};

}  // namespace

std::string_view name_of(BotKind kind) {
  constexpr std::array<std::string_view, kBotKinds.size()> kNames{"random", "beginner", "partner",
                                                                  "team"};
  return kNames[index(kind)];
}

std::optional<BotKind> bot_named(std::string_view name) {
  for (const BotKind kind : kBotKinds) {
    if (name_of(kind) == name) return kind;
  }
  return std::nullopt;
}

std::shared_ptr<const Bot> make_bot(BotKind kind, const Scenario& /*scenario*/, int /*bananas*/,
                                    const BotOptions& /*options*/) {
  if (kind == BotKind::random) return std::make_shared<RandomBot>();
  return std::make_shared<Beginner>();
}

}  // namespace sambiki
