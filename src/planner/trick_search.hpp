#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "planner/arena.hpp"
#include "planner/belief.hpp"
#include "planner/choice.hpp"
#include "planner/habits.hpp"
#include "planner/search_rules.hpp"

namespace sambiki {

/// The start of a round, as all three seats know it.
struct PublicPosition {
  const Belief* belief = nullptr;
  Node node = kLost;
  int bananas = 0;
  TurnSet people{};  ///< The turns that may slip. The others play without a flaw.
};

/// One way for a position's trick to end.
struct Ending {
  Outline outline;
  int winner = 0;  ///< In turns after the leader.
  Node node = kLost;
  int bananas = 0;
  TurnSet people{};  ///< Counted from the winner.
};

/// The same seats' turns in the trick that the one at `winner` leads.
constexpr TurnSet led_by(int winner, TurnSet turns) {
  return TurnSet::from_bits((turns.bits() | turns.bits() << kSeatCount) >> winner);
}

/// A monkey as it went down.
struct Laid {
  Menu::Item item;
  Pose pose{};

  /// `play` is as it counts on the table.
  static Laid of(const PlayRules& rules, Play play, Turn turn) {
    const auto [colour, laid] = play.monkey;
    return {Menu::Item::of(colour, rules.paid_trump(colour, play.trump), turn), laid};
  }
};

/// What a trick's endings are worth.
class Future {
 public:
  Future() = default;
  Future(const Future&) = delete;
  Future& operator=(const Future&) = delete;
  virtual ~Future() = default;

  /// Sets `values[deal]` for each of the belief's deals that allows the ending, whose node is open.
  virtual void fill(const Belief& belief, const Ending& ending, float* values) = 0;
};

class TrickSearch;

/// What is known in one round beyond its position. All of it is optional.
struct Insight {
  /// For each deal, in place of its chance in the shuffle.
  const float* weights = nullptr;
  /// See `HabitLayout`. Without them a play says nothing beyond what the rules force.
  const Lanes* habits = nullptr;
  /// For each turn, the hand as it lies.
  std::array<std::optional<Hand>, kSeatCount> seen{};
  /// For each turn, how an unseen hand is thought to have fallen, if not by the odds.
  std::array<const Misses<float>*, kSeatCount> thought{};
  /// For each turn, what an ending's worth is multiplied by when that turn takes the trick.
  std::array<float, kSeatCount> tilt{1, 1, 1};
  /// For each turn, another search of the same position whose choices that seat makes.
  std::array<TrickSearch*, kSeatCount> followed{};
  /// Leaves out every other deal.
  const Belief::Group* only = nullptr;
  /// How much a banana must add to the chance of winning to be spent in this trick.
  float price = 0;
};

/// A choice's chance of winning, by what its seat knows.
struct Ratings {
  Menu menu;
  std::array<std::array<double, kPoseCount>, Menu::kMostItems> plays{};
  std::optional<double> reroll;
};

/// Works one trick backwards over all the deals of a position at once. Each seat ranks the twelve
/// kinds of monkey by their average value over the deals that it cannot tell apart, and each deal's
/// value follows from how likely that seat is to have rolled each kind.
class TrickSearch {
 public:
  /// It takes over the arena until it is destroyed.
  TrickSearch(const SearchRules& rules, Beliefs& beliefs, Future& future, Arena& arena,
              const PublicPosition& position, const Insight& insight = {});

  /// The chance of winning in each deal.
  void values(float* by_deal);

  /// For the seat that holds `split` and is to play after `played`. A boxed pose may be given as
  /// any. The position's bananas are those left now.
  Ratings rate(std::span<const Laid> played, Split split);

  /// For each deal, how likely it made a whole trick. In its share of `doubts`, each turn is taken
  /// to have played at random.
  std::vector<float> likelihoods(const std::array<Laid, kSeatCount>& played,
                                 const std::array<float, kSeatCount>& doubts);

  /// Plays the trick forwards from how often each deal comes to this position, and tells `arrive`
  /// how often each comes to each ending.
  using Arrive = std::function<void(const Ending& ending, const float* by_deal)>;
  void flow(const float* by_deal, const Arrive& arrive);

  /// Moves `habits` this `share` of the way to what the search has the first two seats do.
  void learn(Lanes* habits, float share) {
    learn_leads(habits, share);
    learn_follows(habits, share);
  }

 private:
  /// Keeps a play that habit or the odds rule out from being thought impossible.
  static constexpr float kDoubt = 1e-4F;

  /// One seat's decision. Lanes run over the first pose, and the third seat has a row for each
  /// second pose.
  struct Stage {
    int turn = 0;
    Outline outline;  ///< As far as it has been played.
    int bananas = 0;
    bool rerolled = false;
    std::uint32_t colourings = 0;  ///< Those that start as `outline` does.

    /// For each `Menu::Item::id`: what each deal, row and pose is worth, and the stage it leads to.
    std::array<const Lanes*, Menu::kItemIds> options{};
    std::array<Stage*, Menu::kItemIds> next{};
    Stage* again = nullptr;  ///< After a re-roll.

    Lanes* values = nullptr;     ///< For each deal and row.
    Choices* chances = nullptr;  ///< For each group and row.
    Lanes* inflow = nullptr;     ///< For each deal and row.
    Stage* earlier = nullptr;    ///< The stage made before this one.

    std::optional<Colour> led() const {
      return turn == 0 ? std::nullopt : std::optional(outline.colours[0]);
    }
    std::size_t rows() const { return turn == 2 ? kPoseCount : 1; }
  };
  using Scores = std::array<Choices, kPoseCount>;
  using Masses = std::array<Lanes, kPoseCount>;

  Stage& stage(int turn, const Outline& outline, int bananas, bool rerolled);
  Stage& root() { return stage(0, {}, position_.bananas, false); }
  void gather_options(Stage& stage);
  const Lanes* leaves(const Outline& outline, int bananas);
  Ending ending(const Outline& outline, int letter, int bananas) const;
  void decide(Stage& stage, std::size_t group);
  void settle(Stage& stage, std::size_t group);
  bool score(const Stage& stage, std::size_t group, const Menu& menu, Scores& scores,
             Masses& masses) const;
  void pool_boxed(const Stage& stage, const Menu& menu, Scores& scores, Masses& masses) const;
  Masses weights(const Stage& stage, std::size_t deal) const;
  Means means(const Stage& stage) const {
    const bool pays = stage.bananas > 0;
    return {pays && rules_.trumps, pays && rules_.turns && !blind_.contains(stage.turn)};
  }
  const Menu& menu(const Stage& stage, Split split) const {
    return rules_.menus.of(split.present(), stage.led(), means(stage));
  }
  Holding holding(const Stage& stage, std::size_t group) const;
  Lanes grabs(int turn, Colour colour) const;
  ByColour<Lanes> lying(const Stage& stage) const;
  bool allows(const Stage& stage, std::size_t deal) const {
    return (colourings_[deal] & stage.colourings) != 0;
  }

  bool comes_to(const Stage& stage, std::size_t group) const;
  std::array<Lanes, kPoseCount> habit(const Stage& stage, std::size_t group, Menu::Item item) const;
  void learn_leads(Lanes* habits, float share);
  void learn_follows(Lanes* habits, float share);
  float likelihood(const Stage& stage, std::size_t group,
                   const std::array<Laid, kSeatCount>& played, float doubt) const;
  void pass_on(Stage& stage, const Arrive& arrive);
  void report_endings(const Stage& stage, Menu::Item item, const Lanes* flows,
                      const Arrive& arrive);

  const SearchRules& rules_;
  Future& future_;
  Arena& arena_;
  PublicPosition position_;
  Insight insight_;
  const Belief& belief_;
  const Belief::Workings& workings_;
  const std::uint32_t* colourings_;  ///< The workings', with none for a deal that is left out.
  const SearchRules::Spelt& spelt_;
  HabitLayout layout_;
  TurnSet blind_;
  TurnSet boxed_;

  /// A leader's stage, three of the second seat's and eighteen of the third's, for each number of
  /// bananas, before and after a re-roll.
  static constexpr std::size_t kPrefixes = 1 + kColourCount + kColourCount * kColourCount * 2;
  std::array<Stage*, kPrefixes*(kMaxBananas + 1) * 2> stages_{};
  Stage* latest_ = nullptr;
  /// For each outline and number of bananas left.
  std::array<const Lanes*, std::size_t{Outline::kCount} * (kMaxBananas + 1)> leaves_{};
};

}  // namespace sambiki
