#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

namespace sambiki {

/// The position of an enumerator, from 0.
template <class E>
  requires std::is_enum_v<E>
constexpr int index(E value) {
  return static_cast<int>(value);
}

/// One `T` for each of the `N` values of the enumeration `E`.
template <class E, int N, class T>
struct EnumMap {
  std::array<T, N> items{};

  constexpr T& operator[](E key) { return items[index(key)]; }
  constexpr const T& operator[](E key) const { return items[index(key)]; }
  constexpr auto begin() { return items.begin(); }
  constexpr auto end() { return items.end(); }
  constexpr auto begin() const { return items.begin(); }
  constexpr auto end() const { return items.end(); }
  friend bool operator==(const EnumMap&, const EnumMap&) = default;
};

/// A set of the `N` values of `E`, in one byte or two.
template <class E, int N>
class EnumSet {
 public:
  static_assert(N <= 16);
  using Bits = std::conditional_t<N <= 8, std::uint8_t, std::uint16_t>;

  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<E> values) {
    for (const E value : values) insert(value);
  }

  static constexpr EnumSet from_bits(unsigned bits) {
    EnumSet set;
    set.bits_ = static_cast<Bits>(bits & ((1U << N) - 1));
    return set;
  }
  static constexpr EnumSet all() { return from_bits(~0U); }

  constexpr bool contains(E value) const { return (bits_ & bit(value)) != 0; }
  constexpr void insert(E value) { bits_ |= bit(value); }
  constexpr void erase(E value) { bits_ &= static_cast<Bits>(~bit(value)); }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool full() const { return *this == all(); }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr unsigned bits() const { return bits_; }
  /// The lowest value of a set that is not empty.
  constexpr E front() const { return static_cast<E>(std::countr_zero(bits_)); }

  friend constexpr EnumSet operator|(EnumSet a, EnumSet b) { return from_bits(a.bits_ | b.bits_); }
  friend constexpr EnumSet operator&(EnumSet a, EnumSet b) { return from_bits(a.bits_ & b.bits_); }
  friend constexpr EnumSet operator-(EnumSet a, EnumSet b) { return from_bits(a.bits_ & ~b.bits_); }
  friend constexpr bool operator==(EnumSet, EnumSet) = default;

 private:
  static constexpr Bits bit(E value) {
    return static_cast<Bits>(1U << static_cast<unsigned>(value));
  }

  Bits bits_ = 0;
};

}  // namespace sambiki
