#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <string>

#include <boost/unordered/unordered_flat_map.hpp>

namespace sambiki {

/// Keeps answers that depend on their key alone, and forgets them all when they outgrow a bound.
/// Any threads may share it.
template <class T>
class Memo {
 public:
  /// `make` gives a `T`, and may ask this memo for another key.
  template <class Make>
  std::shared_ptr<const T> get(const std::string& key, Make make) {
    {
      const std::lock_guard lock(mutex_);
      if (const auto known = kept_.find(key); known != kept_.end()) return known->second;
    }
    auto made = std::make_shared<const T>(make());
    const std::lock_guard lock(mutex_);
    if (bytes_ > kMostBytes) {
      kept_.clear();
      bytes_ = 0;
    }
    bytes_ += made->bytes();
    return kept_[key] = made;
  }

  std::size_t bytes() const {
    const std::lock_guard lock(mutex_);
    return bytes_;
  }

 private:
  static constexpr std::size_t kMostBytes = std::size_t{8} << 20;

  mutable std::mutex mutex_;
  boost::unordered_flat_map<std::string, std::shared_ptr<const T>> kept_;
  std::size_t bytes_ = 0;
};

}  // namespace sambiki
