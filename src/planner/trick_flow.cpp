// The forward half of TrickSearch: what the policy that it found leads to.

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
    if (ends[id] != nullptr)
      report_endings(stage, {kColours[id / 2], id % 2 == 1}, ends[id], arrive);
  }
}

void TrickSearch::report_endings(const Stage& stage, Menu::Item item, const Lanes* flows,
                                 const Arrive& arrive) {
  const Outline outline = stage.outline.with(2, item.colour, item.trump);
  const auto spellings = rules_.graph.alphabet(belief_.round).spellings(outline);
  const auto& spelling_at = rules_.spelling_at[belief_.round * Outline::kCount + outline.id()];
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
    arrive(ending(outline, spellings[at].letter, stage.bananas - (item.trump ? 1 : 0)),
           sums + at * deals);
  }
}

void TrickSearch::learn(Lanes* habits, float share) {
  const auto move = [share](Lanes& habit, Lanes now) { habit += share * (now - habit); };
  const Stage& first = root();
  for (std::size_t group = 0; group < workings_.groups[0].size(); ++group) {
    const Menu& offered = menu(first, workings_.groups[0][group].split);
    for (int item = 0; item < offered.size; ++item) {
      const auto& poses = first.chances[group].plays[item];
      move(habits[HabitLayout::lead(group, offered.items[item].colour)],
           Lanes{poses[0][0], poses[1][0], poses[2][0], poses[3][0]});
    }
  }
  for (const Stage* second : first.next) {
    for (std::size_t group = 0; second != nullptr && group < workings_.groups[1].size(); ++group) {
      const Belief::Group& members = workings_.groups[1][group];
      const auto comes = [&](std::size_t deal) { return allows(*second, deal); };
      if (std::none_of(members.deals.begin(), members.deals.end(), comes)) continue;
      const Menu& offered = menu(*second, members.split);
      for (int item = 0; item < offered.size; ++item) {
        Lanes* follows =
            habits + layout_.follow(group, second->outline.colours[0], offered.items[item]);
        for (int pose = 0; pose < kPoseCount; ++pose) {
          move(follows[pose], second->chances[group].plays[item][pose]);
        }
      }
    }
  }
}

}  // namespace sambiki
