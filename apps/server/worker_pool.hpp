#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace sambiki {

/// Threads that take jobs in order, at a lower priority than the network's thread.
class WorkerPool {
 public:
  WorkerPool(unsigned threads, int niceness);
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  ~WorkerPool();

  void post(std::function<void()> job);

  /// Starts no more jobs, and says whether those under way ended within `patience`.
  bool stop(std::chrono::milliseconds patience);

 private:
  void work(int niceness);

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> jobs_;
  unsigned running_ = 0;
  bool stopping_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace sambiki
