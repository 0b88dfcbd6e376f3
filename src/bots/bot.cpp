#include "bots/bot.hpp"

#include "bots/beginner.hpp"
#include "bots/partner.hpp"
#include "bots/team.hpp"

namespace sambiki {
namespace {

class RandomBot final : public Bot {
 public:
  Move choose(const SeatView& view, Rng& rng) const override {
    const MoveSet legal = view.legal();
    return legal[rng.below(legal.size())];
  }
};

class OneStep final : public Rehearsal {
 public:
  using Make = std::function<std::shared_ptr<const Bot>(const Parallel&)>;
  explicit OneStep(Make make) : make_(std::move(make)) {}

  double progress() const override { return bot_ ? 1 : 0; }
  std::shared_ptr<const Bot> step(const Parallel& parallel) override {
    if (!bot_) bot_ = make_(parallel);
    return bot_;
  }

 private:
  Make make_;
  std::shared_ptr<const Bot> bot_;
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

std::shared_ptr<const Bot> make_bot(BotKind kind, const Scenario& scenario, int bananas,
                                    const BotOptions& options) {
  switch (kind) {
    case BotKind::random: return std::make_shared<RandomBot>();
    case BotKind::beginner: return std::make_shared<Beginner>(scenario);
    case BotKind::partner: return std::make_shared<Partner>(scenario, bananas, options);
    case BotKind::team: break;
  }
  const auto rehearsal = rehearse_team(scenario, bananas, options);
  for (;;) {
    auto bot = rehearsal->step(options.parallel);
    if (options.progress) options.progress(rehearsal->progress());
    if (bot) return bot;
  }
}

std::unique_ptr<Rehearsal> rehearse(BotKind kind, const Scenario& scenario, int bananas,
                                    const BotOptions& options) {
  if (kind == BotKind::team) return rehearse_team(scenario, bananas, options);
  return std::make_unique<OneStep>([=, price = options.banana_price](const Parallel& parallel) {
    return make_bot(kind, scenario, bananas, {.banana_price = price, .parallel = parallel});
  });
}

}  // namespace sambiki
