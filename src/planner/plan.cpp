#include "planner/plan.hpp"

#include <algorithm>

#include "rules/deals.hpp"

namespace sambiki {
namespace {

constexpr std::size_t kPlanGraphSteps = 1'000'000;
/// `Reader::insight_`, among bots alone. Beside a person it would hide what slips cost.
constexpr float kInsightOfKin = 0.3F;

}  // namespace

Plan::Plan(const Scenario& scenario, int spendable, const Budget& budget)
    : rules_(GoalGraph::of_all(scenario, {kPlanGraphSteps, budget.solved, spendable})),
      spendable_(rules_.trumps || rules_.rerolls || rules_.turns ? spendable : 0),
      flawless_(rules_.graph, spendable_, budget.planned, false),
      fallible_(rules_.graph, spendable_, budget.planned, true),
      horizon_(rules_.graph, spendable_, budget.solved),
      beliefs_(scenario.table.plays, rules_.graph.symmetries()) {}

void Plan::prepare(const Parallel& parallel, std::size_t part, std::size_t parts) const {
  const TableRules& table = rules_.graph.scenario().table;
  const Alphabet& alphabet = rules_.graph.alphabet(0);
  // With open colours a game meets only one opening of many, so the rest can wait.
  if (!(table.open | table.open_colours).empty()) return;
  // Nor can so many starts be looked into: only those that come up are.
  if (flawless_.end_of_opening() == 0) return;
  const Belief& opening = *beliefs_.openings({}).front().first;
  std::uint32_t possible = 0;
  for (const std::uint32_t each : beliefs_.workings(opening).colourings) possible |= each;
  std::vector<Ending> endings;
  for (const Node start : rules_.graph.starts()) {
    for (int id = 0; start >= kFirstOpenNode && id < Outline::kCount; ++id) {
      const Outline outline = Outline::of_id(id);
      if ((possible >> outline.colouring() & 1) == 0) continue;
      const int left =
          spendable_ - (outline.second_trumps ? 1 : 0) - (outline.third_trumps ? 1 : 0);
      for (const auto& spelling : alphabet.spellings(outline)) {
        const Node next = rules_.graph.next(0, start, spelling.letter);
        if (left < 0 || next < kFirstOpenNode) continue;
        endings.push_back({outline, alphabet[spelling.letter].winner, next, left});
      }
    }
  }
  const std::size_t first = endings.size() * part / parts;
  parallel(endings.size() * (part + 1) / parts - first, [&](std::size_t at) {
    std::array<float, kDealCount> values{};
    Reader(*this, 0, {}).fill(opening, endings[first + at], values.data());
  });
}

float Plan::glance(Node start) const {
  constexpr Split kEven{2, 2, 2};
  if (start < kFirstOpenNode) return start == kWon ? 1 : 0;
  return horizon_.at(0, start, spendable_).value({kEven, kEven, kEven});
}

std::size_t Plan::bytes() const {
  const std::size_t fixed = shards_.size() * Arena::kBlockLanes * sizeof(Lanes);
  return fixed + rules_.graph.bytes() + beliefs_.bytes() + horizon_.bytes() +
         value_bytes_.load(std::memory_order_relaxed);
}

void Plan::fill_past_horizon(const Belief& belief, const Ending& ending, float* values) const {
  const Horizon::Spot spot = horizon_.at(belief.round + 1, ending.node, ending.bananas);
  const auto& colourings = beliefs_.workings(belief).colourings;
  for (std::size_t deal = 0; deal < belief.size(); ++deal) {
    if ((colourings[deal] >> ending.outline.colouring() & 1) == 0) continue;
    values[deal] =
        spot.value(after_trick(belief.deals[deal], ending.outline.colours, ending.winner));
  }
}

Plan::Reader::Reader(const Plan& plan, int round, Company company)
    : plan_(plan),
      round_(round),
      end_(round == kBeforeTheRoll ? plan.lookahead(company).end_of_opening()
                                   : plan.lookahead(company).end(round)),
      insight_(plan.exact() && company.reads && company.people.empty() ? kInsightOfKin : 0) {}

void Plan::Reader::fill(const Belief& belief, const Ending& ending, float* values) {
  // A move searches its own trick many times, so the values of those endings are always kept.
  if (belief.round + 1 >= end_ && belief.round != round_) {
    plan_.fill_past_horizon(belief, ending, values);
    return;
  }
  const Belief::Link& link = plan_.beliefs_.link(belief, ending.outline, ending.winner);
  const Belief& child = *link.child;
  const float* standard =
      standard_values({child.standard, ending.node, ending.bananas, ending.people});
  for (std::size_t deal = 0; deal < child.size(); ++deal) {
    values[link.from[deal]] = standard[child.in_standard[deal]];
  }
}

std::vector<float> Plan::Reader::values(const PublicPosition& position) {
  const Belief& belief = *position.belief;
  std::vector<float> values(belief.size(), position.node == kWon ? 1 : 0);
  if (position.node < kFirstOpenNode) return values;
  const float* standard =
      standard_values({belief.standard, position.node, position.bananas, position.people});
  for (std::size_t deal = 0; deal < values.size(); ++deal) {
    values[deal] = standard[belief.in_standard[deal]];
  }
  return values;
}

void Plan::Reader::work_out(const PublicPosition& position, float* values) {
  const Belief& belief = *position.belief;
  const bool searched = belief.round < end_;
  if (searched) {
    TrickSearch(plan_.rules_, plan_.beliefs_, *this, arenas_[belief.round], position)
        .values(values);
    if (insight_ == 0) return;
  }
  const Horizon::Spot spot = plan_.horizon_.at(belief.round, position.node, position.bananas);
  for (std::size_t deal = 0; deal < belief.size(); ++deal) {
    const float known = spot.value(belief.deals[deal]);
    values[deal] = searched ? values[deal] + insight_ * (known - values[deal]) : known;
  }
}

const float* Plan::Reader::standard_values(const PublicPosition& position) {
  const Belief& belief = *position.belief;
  const unsigned manner = position.people.bits() << 4 | (insight_ > 0 ? 8 : 0) | end_;
  const std::uint64_t key = std::uint64_t{belief.id} << 40 | std::uint64_t{position.node} << 9 |
                            manner << 2 | static_cast<unsigned>(position.bananas);
  Shard& shard = plan_.shards_[belief.id % plan_.shards_.size()];
  {
    const std::lock_guard lock(shard.mutex);
    const auto known = shard.values.find(key);
    if (known != shard.values.end()) return known->second;
  }
  std::array<float, kDealCount> values;
  work_out(position, values.data());

  const std::lock_guard lock(shard.mutex);
  const float*& kept = shard.values[key];
  if (kept == nullptr) {
    auto* room = shard.memory.take<float>(belief.size());
    std::copy_n(values.begin(), belief.size(), room);
    kept = room;
    plan_.value_bytes_ += 48 + sizeof(float) * belief.size();
  }
  return kept;
}

}  // namespace sambiki
