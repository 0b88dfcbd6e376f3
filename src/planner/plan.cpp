#include "planner/plan.hpp"

#include <algorithm>

#include "rules/deals.hpp"

namespace sambiki {
namespace {

constexpr std::size_t kPlanGraphSteps = 1'000'000;

/// Roughly how many deals are in all the beliefs that can start each round, and the share of those
/// of later rounds that one belief of each round can lead to.
constexpr std::array<double, kRounds> kDealsByRound{406, 3'000, 9'000, 13'000, 7'000, 1'000};
constexpr std::array<double, kRounds> kShareReached{1, 0.1, 0.02, 0.003, 0.001, 0.001};

/// About how many deals' worth of searching a move of round `from` needs, to look up to `end`.
std::size_t planning_cost(const GoalGraph& graph, int spendable, int from, int end) {
  const bool rerolls = graph.scenario().bananas.uses.contains(BananaUse::reroll);
  const double letters = graph.alphabet(from).size();
  double nodes = from == 0 ? static_cast<double>(graph.open_nodes(0)) : 1;
  double cost = 0;
  for (int round = from; round < end; ++round) {
    // Re-rolls make every number of bananas possible at once, and each search cover several.
    const double levels =
        rerolls ? (spendable + 1) * (spendable + 2) / 2.0 : std::min(spendable, round - from) + 1;
    nodes = std::min(nodes, static_cast<double>(graph.open_nodes(round)));
    cost += kDealsByRound[round] * nodes * levels;
    nodes *= letters;
  }
  const double share =
      std::min(kShareReached[from], 1 / static_cast<double>(graph.symmetries().size()));
  return static_cast<std::size_t>(cost * share * (1 + letters / 30));
}

/// For each round, the first one that its moves do not search.
std::array<int, kRounds> ends_within(const GoalGraph& graph, int spendable, std::size_t planned) {
  std::array<int, kRounds> ends{};
  ends.fill(kRounds);
  if (planning_cost(graph, spendable, 0, kRounds) <= planned) return ends;
  // Three tricks lose next to nothing, and they keep the later moves cheap too.
  ends[0] = 3;
  while (ends[0] > 1 && planning_cost(graph, spendable, 0, ends[0]) > planned) --ends[0];
  for (int round = 1; round < kRounds; ++round) {
    const int least = std::min(kRounds, round + ends[0]);
    int& end = ends[round];
    if (round == 1) end = 4;
    while (end > least && planning_cost(graph, spendable, round, end) > planned / 3) --end;
  }
  return ends;
}

}  // namespace

Plan::Plan(const Scenario& scenario, int spendable, const Budget& budget)
    : rules_(GoalGraph::of_all(scenario, {kPlanGraphSteps, budget.solved, spendable})),
      spendable_(rules_.trumps || rules_.rerolls ? spendable : 0),
      ends_(ends_within(rules_.graph, spendable_, budget.planned)),
      beliefs_(scenario.table.plays, rules_.graph.symmetries()) {
  if (ends_[0] < kRounds) horizon_.emplace(rules_.graph, spendable_, budget.solved);
}

void Plan::prepare(const Parallel& parallel, std::size_t part, std::size_t parts) const {
  const TableRules& table = rules_.graph.scenario().table;
  const Alphabet& alphabet = rules_.graph.alphabet(0);
  // With open colours a game meets only one opening of many, so the rest can wait.
  if (!(table.open | table.open_colours).empty()) return;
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
    Reader(*this, 0).fill(opening, endings[first + at], values.data());
  });
}

std::size_t Plan::bytes() const {
  const std::size_t fixed = shards_.size() * Arena::kBlockLanes * kPoseCount * sizeof(float);
  return fixed + rules_.graph.bytes() + beliefs_.bytes() +
         value_bytes_.load(std::memory_order_relaxed) + (horizon_ ? horizon_->bytes() : 0);
}

void Plan::fill_past_horizon(const Belief& belief, const Ending& ending, float* values) const {
  const Horizon::Spot spot = horizon_.value().at(belief.round + 1, ending.node, ending.bananas);
  const auto& colourings = beliefs_.workings(belief).colourings;
  for (std::size_t deal = 0; deal < belief.size(); ++deal) {
    if ((colourings[deal] >> ending.outline.colouring() & 1) == 0) continue;
    values[deal] =
        spot.value(after_trick(belief.deals[deal], ending.outline.colours, ending.winner));
  }
}

Plan::Reader::Reader(const Plan& plan, int round) : plan_(plan), end_(plan.ends_[round]) {}

void Plan::Reader::fill(const Belief& belief, const Ending& ending, float* values) {
  if (belief.round + 1 >= end_) {
    plan_.fill_past_horizon(belief, ending, values);
    return;
  }
  const Belief::Link& link = plan_.beliefs_.link(belief, ending.outline, ending.winner);
  const Belief& child = *link.child;
  const float* standard = standard_values({child.standard, ending.node, ending.bananas});
  for (std::size_t deal = 0; deal < child.size(); ++deal) {
    values[link.from[deal]] = standard[child.in_standard[deal]];
  }
}

std::vector<float> Plan::Reader::values(const PublicPosition& position) {
  const Belief& belief = *position.belief;
  std::vector<float> values(belief.size(), position.node == kWon ? 1 : 0);
  if (position.node < kFirstOpenNode) return values;
  const float* standard = standard_values({belief.standard, position.node, position.bananas});
  for (std::size_t deal = 0; deal < values.size(); ++deal)
    values[deal] = standard[belief.in_standard[deal]];
  return values;
}

const float* Plan::Reader::standard_values(const PublicPosition& position) {
  const Belief& belief = *position.belief;
  const std::uint64_t key = std::uint64_t{belief.id} << 32 | position.node << 5 |
                            static_cast<unsigned>(position.bananas << 3 | end_);
  Shard& shard = plan_.shards_[belief.id % plan_.shards_.size()];
  {
    const std::lock_guard lock(shard.mutex);
    if (const auto known = shard.values.find(key); known != shard.values.end())
      return known->second;
  }
  Arena& arena = arenas_[belief.round];
  TrickSearch search(plan_.rules_, plan_.beliefs_, *this, arena, position);
  auto* values = arena.take<float>(belief.size());
  search.values(values);

  const std::lock_guard lock(shard.mutex);
  const float*& kept = shard.values[key];
  if (kept == nullptr) {
    auto* room = shard.memory.take<float>(belief.size());
    std::copy_n(values, belief.size(), room);
    kept = room;
    plan_.value_bytes_ += 48 + sizeof(float) * belief.size();
  }
  return kept;
}

}  // namespace sambiki
