// The forward half of TrickSearch: what the policy that it found leads to.

#include <algorithm>

#include "planner/slips.hpp"
#include "planner/trick_search.hpp"

namespace sambiki {

void TrickSearch::flow(const float* by_deal, const Arrive& arrive) {
  Stage& first = root();
  for (Stage* stage = latest_; stage != nullptr; stage = stage->earlier) {
    stage->inflow = arena_.zeros<Lanes>(belief_.size() * stage->rows());
  }
  for (std::size_t deal = 0; deal < belief_.size(); ++deal)
    first.inflow[deal] = splat(by_deal[deal]);
  // A stage is made after all those that it leads to.
  for (Stage* stage = latest_; stage != nullptr; stage = stage->earlier) pass_on(*stage, arrive);
}

void TrickSearch::pass_on(Stage& stage, const Arrive& arrive) {
  const std::size_t rows = stage.rows();
  std::array<Lanes*, Menu::kItemIds> ends{};
  for (std::size_t deal = 0; deal < belief_.size(); ++deal) {
    if (!allows(stage, deal)) continue;
    const std::size_t group = workings_.group_of[stage.turn][deal];
    const Menu& offered = menu(stage, belief_.deals[deal][stage.turn]);
    for (std::size_t row = 0; row < rows; ++row) {
      const std::size_t at = deal * rows + row;
      const Lanes inflow = stage.inflow[at];
      if (total(inflow) == 0) continue;
      const Choices& chances = stage.chances[group * rows + row];
      if (stage.again != nullptr) stage.again->inflow[at] += inflow * chances.reroll;
      for (int item = 0; item < offered.size; ++item) {
        const int id = offered.items[item].id();
        if (stage.turn == 2 && ends[id] == nullptr) {
          ends[id] = arena_.zeros<Lanes>(belief_.size() * rows * kPoseCount);
        }
        for (int pose = 0; pose < kPoseCount; ++pose) {
          const Lanes onward = inflow * chances.plays[item][pose];
          if (stage.turn == 0) {
            stage.next[id]->inflow[deal][pose] += onward[0];
          } else {
            (stage.turn == 1 ? stage.next[id]->inflow : ends[id])[at * kPoseCount + pose] += onward;
          }
        }
      }
    }
  }
  for (int id = 0; id < Menu::kItemIds; ++id) {
    if (ends[id] != nullptr) report_endings(stage, Menu::Item::of_id(id), ends[id], arrive);
  }
}

void TrickSearch::report_endings(const Stage& stage, Menu::Item item, const Lanes* flows,
                                 const Arrive& arrive) {
  const Outline outline = stage.outline.with(2, item.colour, item.trump());
  const auto spellings = rules_.graph.alphabet(belief_.round).spellings(outline);
  const auto& spelling_at = spelt_.spelling_at[outline.id()];
  const std::size_t deals = belief_.size();
  auto* sums = arena_.zeros<float>(spellings.size() * deals);
  for (std::size_t deal = 0; deal < deals; ++deal) {
    if ((colourings_[deal] >> outline.colouring() & 1) == 0) continue;
    const Lanes* flow = flows + deal * kPoseCount * kPoseCount;
    for (const Pose second : kPoses) {
      for (const Pose third : kPoses) {
        for (const Pose first : kPoses) {
          sums[spelling_at[cube_bit(first, second, third)] * deals + deal] += (*flow)[index(first)];
        }
        ++flow;
      }
    }
  }
  for (std::size_t at = 0; at < spellings.size(); ++at) {
    arrive(ending(outline, spellings[at].letter, stage.bananas - item.bananas()),
           sums + at * deals);
  }
}

bool TrickSearch::comes_to(const Stage& stage, std::size_t group) const {
  const auto& deals = workings_.groups[stage.turn][group].deals;
  return std::any_of(deals.begin(), deals.end(),
                     [&](std::size_t deal) { return allows(stage, deal); });
}

/// How often a group lays each pose of an item, a re-roll and a turn being thought no different.
std::array<Lanes, kPoseCount> TrickSearch::habit(const Stage& stage, std::size_t group,
                                                 Menu::Item item) const {
  std::array<Lanes, kPoseCount> poses{};
  const Choices& chances = stage.chances[group];
  if (stage.again != nullptr) poses = habit(*stage.again, group, item);
  for (Lanes& pose : poses) pose *= chances.reroll;
  const Menu& offered = menu(stage, workings_.groups[stage.turn][group].split);
  for (int at = 0; at < offered.size; ++at) {
    const Menu::Item each = offered.items[at];
    if (each.colour != item.colour || each.trump() != item.trump()) continue;
    for (int pose = 0; pose < kPoseCount; ++pose) poses[pose] += chances.plays[at][pose];
  }
  return poses;
}

void TrickSearch::learn_leads(Lanes* habits, float share) {
  const Stage& first = root();
  for (std::size_t group = 0; group < workings_.groups[0].size(); ++group) {
    for (const Colour colour : kColours) {
      const auto poses = habit(first, group, {colour});
      Lanes& lead = habits[HabitLayout::lead(group, colour)];
      lead += share * (Lanes{poses[0][0], poses[1][0], poses[2][0], poses[3][0]} - lead);
    }
  }
}

void TrickSearch::learn_follows(Lanes* habits, float share) {
  for (const Colour led : kColours) {
    const Stage& second = stage(1, Outline{}.with(0, led, false), position_.bananas, false);
    for (std::size_t group = 0; group < workings_.groups[1].size(); ++group) {
      if (!comes_to(second, group)) continue;
      const Menu& offered = menu(second, workings_.groups[1][group].split);
      for (int at = 0; at < offered.size; ++at) {
        const Menu::Item item = offered.items[at];
        if (item.way == Menu::Way::turned) continue;
        const auto poses = habit(second, group, item);
        Lanes* follows = habits + layout_.follow(group, led, item);
        for (int pose = 0; pose < kPoseCount; ++pose) {
          follows[pose] += share * (poses[pose] - follows[pose]);
        }
      }
    }
  }
}

float TrickSearch::likelihood(const Stage& stage, std::size_t group,
                              const std::array<Laid, kSeatCount>& played, float doubt) const {
  const auto [item, pose] = played[stage.turn];
  const Split split = workings_.groups[stage.turn][group].split;
  const Menu& offered = menu(stage, split);
  const Lanes odds = rules_.odds + kDoubt;
  const float stray = at_random(offered, split, {{odds, odds, odds}})[item.colour][index(pose)];
  const int at = offered.find(item);
  if (at == offered.size) return doubt * (stray + kDoubt);
  const int lane = stage.turn > 0 ? index(played[0].pose) : 0;
  const int row = stage.turn > 1 ? index(played[1].pose) : 0;
  const float meant = stage.chances[group * stage.rows() + row].plays[at][index(pose)][lane];
  return doubt * (stray + kDoubt) + (1 - doubt) * std::max(0.0F, meant);
}

std::vector<float> TrickSearch::likelihoods(const std::array<Laid, kSeatCount>& played,
                                            const std::array<float, kSeatCount>& doubts) {
  std::vector<float> by_deal(belief_.size(), 1);
  Outline outline;
  int bananas = position_.bananas;
  for (int turn = 0; turn < kSeatCount; ++turn) {
    const Stage& made = stage(turn, outline, bananas, false);
    for (std::size_t group = 0; group < workings_.groups[turn].size(); ++group) {
      if (!comes_to(made, group)) continue;
      const float likely = likelihood(made, group, played, doubts[turn]);
      for (const std::size_t deal : workings_.groups[turn][group].deals) by_deal[deal] *= likely;
    }
    const Menu::Item item = played[turn].item;
    outline = outline.with(turn, item.colour, item.trump());
    bananas = std::max(0, bananas - item.bananas());
  }
  return by_deal;
}

}  // namespace sambiki
