#include "lab/missions/tuner.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "lab/missions/ease.hpp"
#include "lab/missions/playtest.hpp"
#include "words/phrase.hpp"

namespace sambiki {
namespace {

constexpr int kFirstChangesMeasured = 7;
constexpr int kSecondChangesMeasured = 4;
constexpr int kChangesTriedInAStep = 6;
constexpr std::size_t kTweaksOffered = 4;

/// In ease, what "easier" and "harder" aim at: about 14 points near the middle.
constexpr double kFeltStep = 0.2;
/// Less than this may well be luck.
constexpr double kLeastTweakEffect = 0.03;
constexpr double kNearTheWish = 0.05;

double rate_won(Share wins) { return wilson(wins).value; }

}  // namespace

Tuner::Tuner(Scenario scenario, Wish wish) : wish_(wish), original_{{}, std::move(scenario), {}} {
  wish_.win_rate = std::clamp(wish_.win_rate, 0.0, 1.0);
}

void Tuner::step(const Parallel& parallel) {
  if (complete_) return;
  if (branches_ == 0) {
    original_.wins = play(original_.scenario, wish_.lineup, parallel);
    branch_from(original_, parallel);
  } else if (!untried_.empty()) {
    try_a_few(parallel);
  } else if (to_measure_ > 0 && !leads_.empty()) {
    measure_likeliest(parallel);
  } else if (branches_ == 1 && falls_short() && !tweaks().empty()) {
    branch_from(tweaks().front(), parallel);
  } else {
    complete_ = true;
  }
}

double Tuner::progress() const {
  const int versions =
      kFirstChangesMeasured + (wish_.aim == Aim::rate ? kSecondChangesMeasured : 0) + 2;
  const std::size_t done = measured_.size() + (branches_ > 0 ? 1 : 0);
  return complete_ ? 1 : static_cast<double>(done) / versions;
}

std::vector<Tweak> Tuner::tweaks() const {
  const double now = rate_won(original_.wins);
  std::vector<Tweak> good;
  for (const Tweak& tweak : measured_) {
    const double rate = rate_won(tweak.wins);
    double gain = wish_.aim == Aim::easier ? rate - now : now - rate;
    if (wish_.aim == Aim::rate) gain = miss(now) - miss(rate);
    if (tweak.wins.hits == 0 || gain < kLeastTweakEffect) continue;
    const auto worse = std::find_if(good.begin(), good.end(), [&](const Tweak& other) {
      return miss(rate_won(other.wins)) > miss(rate);
    });
    good.insert(worse, tweak);
  }
  if (good.size() > kTweaksOffered) good.resize(kTweaksOffered);
  return good;
}

Text Tuner::caveat() const {
  if (!complete_) return {};
  const Blank asked{"asked", percentage(wish_.win_rate)};
  if (!tweaks().empty()) return falls_short() ? phrase("missions:tune.nearest", {asked}) : Text{};
  switch (wish_.aim) {
    case Aim::easier: return phrase("missions:tune.no_easier");
    case Aim::harder: return phrase("missions:tune.no_harder");
    case Aim::rate: break;
  }
  return phrase(falls_short() ? "missions:tune.no_nearer" : "missions:tune.already", {asked});
}

Share Tuner::play(const Scenario& scenario, Lineup lineup, const Parallel& parallel) const {
  return wins_in(scenario, {lineup, wish_.games, wish_.seed, wish_.bananas}, parallel);
}

void Tuner::branch_from(const Tweak& base, const Parallel& parallel) {
  lift_ = ease_of(rate_won(base.wins)) -
          ease_of(rate_won(play(base.scenario, three(BotKind::beginner), parallel)));
  base_ = base;
  untried_ = small_changes(base.scenario);
  leads_.clear();
  to_measure_ = ++branches_ == 1 ? kFirstChangesMeasured : kSecondChangesMeasured;
}

void Tuner::try_a_few(const Parallel& parallel) {
  for (int tried = 0; tried < kChangesTriedInAStep && !untried_.empty(); ++tried) {
    const Share wins = play(untried_.back().scenario, three(BotKind::beginner), parallel);
    const double forecast = wins.hits == 0 ? 0 : rate_at(ease_of(rate_won(wins)) + lift_);
    leads_.push_back({std::move(untried_.back()), forecast});
    untried_.pop_back();
  }
}

void Tuner::measure_likeliest(const Parallel& parallel) {
  const auto lead = std::min_element(
      leads_.begin(), leads_.end(),
      [&](const Lead& a, const Lead& b) { return miss(a.forecast) < miss(b.forecast); });
  const Change& change = lead->change;
  const auto same = [&](const Tweak& other) { return other.scenario == change.scenario; };
  // A second change may undo the first, or remake it into one that is measured already.
  if (!same(original_) && std::none_of(measured_.begin(), measured_.end(), same)) {
    const Text words =
        base_.words.empty() ? change.words : base_.words + verbatim(" ") + change.words;
    measured_.push_back({words, change.scenario, play(change.scenario, wish_.lineup, parallel)});
    --to_measure_;
  }
  leads_.erase(lead);
}

double Tuner::miss(double rate) const {
  if (wish_.aim == Aim::rate) return std::abs(rate - wish_.win_rate);
  const double step = wish_.aim == Aim::easier ? kFeltStep : -kFeltStep;
  return std::abs(rate - rate_at(ease_of(rate_won(original_.wins)) + step));
}

bool Tuner::falls_short() const {
  if (wish_.aim != Aim::rate) return false;
  const std::vector<Tweak> best = tweaks();
  return miss(rate_won(best.empty() ? original_.wins : best.front().wins)) > kNearTheWish;
}

}  // namespace sambiki
