#pragma once

#include <atomic>
#include <functional>
#include <stop_token>
#include <string_view>

#include "core/parallel.hpp"
#include "providers/broker.hpp"
#include "store/part_summary.hpp"

namespace transcreate {

/// Counters that a running stage updates and a progress display reads.
struct Meter {
  std::atomic<std::size_t> total = 0;  ///< 0 while unknown.
  std::atomic<std::size_t> done = 0;
  std::atomic<std::size_t> computed = 0;
  CallUse calls;
};

/// Is shown each answer that a record is given, with that record's JSON. Called from many threads.
using AnswerWitness = std::function<void(std::string_view record, const Call&, const Answer&)>;

/// What every kind of stage runs with, in a project and under `apply` alike.
struct RunContext {
  Cores& cores;
  Broker& broker;
  Meter& meter;
  std::stop_token stop;
  AnswerWitness witness;  ///< May be empty.
};

/// Takes a stage's result, part by part and in order.
using PartSink = std::function<void(const FreshPart&)>;
using SavedPartSink = std::function<void(const SavedPart&)>;

}  // namespace transcreate
