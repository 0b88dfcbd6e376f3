#include "terminal/dice.hpp"

#include <cerrno>
#include <system_error>

#include <fmt/core.h>
#include <unistd.h>

namespace sambiki {
namespace {

Rng::Entropy system_entropy() {
  Rng::Entropy entropy{};
  if (getentropy(entropy.data(), sizeof entropy) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot draw random numbers");
  }
  return entropy;
}

}  // namespace

Rng Dice::next() { return seed_ ? Rng(*seed_, drawn_++) : Rng(system_entropy()); }

std::string fresh_id() {
  const Rng::Entropy entropy = system_entropy();
  return fmt::format("{:016x}{:016x}", entropy[0], entropy[1]);
}

}  // namespace sambiki
