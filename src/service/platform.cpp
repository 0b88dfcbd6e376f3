#include "service/platform.hpp"

#include <array>
#include <limits>

namespace sambiki {

std::uint64_t random_seed(Platform& platform) {
  std::array<std::uint8_t, sizeof(std::uint64_t)> bytes{};
  platform.random_bytes(bytes);
  std::uint64_t seed = 0;
  for (const std::uint8_t byte : bytes) seed = (seed << 8U) | byte;
  return seed;
}

std::uint64_t random_below(Platform& platform, std::uint64_t bound) {
  const std::uint64_t fair_end = std::numeric_limits<std::uint64_t>::max() / bound * bound;
  std::uint64_t draw = random_seed(platform);
  while (draw >= fair_end) draw = random_seed(platform);
  return draw % bound;
}

Rng fresh_rng(Platform& platform) {
  Rng::Entropy entropy{};
  platform.random_bytes({reinterpret_cast<std::uint8_t*>(entropy.data()), sizeof entropy});
  return Rng(entropy);
}

std::string random_text(Platform& platform, std::string_view alphabet, std::size_t length) {
  std::string text(length, ' ');
  for (char& letter : text) letter = alphabet[random_below(platform, alphabet.size())];
  return text;
}

std::string random_token(Platform& platform) {
  return random_text(platform, "abcdefghijklmnopqrstuvwxyz234567", 32);
}

}  // namespace sambiki
