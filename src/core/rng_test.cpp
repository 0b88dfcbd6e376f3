#include "core/rng.hpp"

#include <set>

#include <gtest/gtest.h>

namespace sambiki {
namespace {

TEST(Rng, IsXoshiro256StarStar) {
  Rng rng(Rng::Entropy{1, 2, 3, 4});
  for (const std::uint64_t expected :
       {11520ULL, 0ULL, 1509978240ULL, 1215971899390074240ULL, 1216172134540287360ULL}) {
    EXPECT_EQ(rng.next(), expected);
  }
}

TEST(Rng, NeighbouringSeedsAndStreamsStartApart) {
  std::set<std::uint64_t> starts;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    for (std::uint64_t stream = 0; stream < 40; ++stream) starts.insert(Rng(seed, stream).next());
  }
  EXPECT_EQ(starts.size(), 1600U);
}

TEST(Rng, DoesNotStickOnEntropyOfAllZeros) {
  Rng rng(Rng::Entropy{});
  rng.next();
  EXPECT_NE(rng.next(), 0U);
}

TEST(Rng, DrawsEvenlyBelowABound) {
  Rng rng(7);
  std::array<int, 7> counts{};
  for (int draw = 0; draw < 70'000; ++draw) ++counts.at(rng.below(7));
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
}

}  // namespace
}  // namespace sambiki
