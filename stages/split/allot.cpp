#include "stages/split/allot.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace transcreate::splitting {
namespace {

/// Absorbs the rounding of share times count.
constexpr double slack = 1e-6;

double size_of(const Lot& lot) {
  std::size_t size = 0;
  for (const auto& [stratum, tasks] : lot.tasks_by_stratum) size += tasks;
  return static_cast<double>(size);
}

class Allotment {
 public:
  Allotment(std::size_t strata, double share) : share_(share), strata_(strata) {}

  void run(std::span<Lot* const> lots) {
    std::vector<Lot*> open;
    for (Lot* lot : lots) lot->side ? count_in(*lot) : open.push_back(lot);
    // Lots that span strata go first, while the others can still make up for them.
    for (Lot* lot : open) {
      if (lot->tasks_by_stratum.size() == 1) continue;
      count_in(*lot);
      if (gain_of_turning(*lot) + overall_gain_of_publishing(*lot) > 0) turn(*lot);
    }
    std::vector<Lot*> simple = open;
    std::erase_if(simple, [](const Lot* lot) { return lot->side.has_value(); });
    for (Lot* lot : simple) count_in(*lot);
    for (Lot* lot : simple) take_if_it_fits(*lot);
    top_up();
    repair(open);
  }

 private:
  struct Stratum {
    double owed = 0;  ///< Public tasks short of the share; negative for too many.
    double largest_lot = 0;
    Lot* smallest_left = nullptr;

    bool is_off() const { return std::abs(owed) > largest_lot + slack; }
  };

  /// An open lot starts out private.
  void count_in(Lot& lot) {
    if (!lot.side) lot.side = Side::holdout;
    const double due = share_ - (lot.side == Side::published ? 1 : 0);
    owed_ += due * size_of(lot);
    for (const auto& [number, tasks] : lot.tasks_by_stratum) {
      Stratum& stratum = strata_[number];
      stratum.owed += due * static_cast<double>(tasks);
      stratum.largest_lot = std::max(stratum.largest_lot, size_of(lot));
    }
  }

  static double change_in_owed(const Lot& lot, std::size_t tasks) {
    return (lot.side == Side::published ? 1 : -1) * static_cast<double>(tasks);
  }

  /// By how much the sum of squared errors would fall.
  double gain_of_turning(const Lot& lot) const {
    double gain = 0;
    for (const auto& [number, tasks] : lot.tasks_by_stratum) {
      const double change = change_in_owed(lot, tasks);
      gain -= change * ((2 * strata_[number].owed) + change);
    }
    return gain;
  }

  /// Without this, lots that are alone in their strata would all go to the larger side.
  double overall_gain_of_publishing(const Lot& lot) const {
    return size_of(lot) * ((2 * owed_) - size_of(lot));
  }

  void turn(Lot& lot) {
    for (const auto& [number, tasks] : lot.tasks_by_stratum) {
      strata_[number].owed += change_in_owed(lot, tasks);
      owed_ += change_in_owed(lot, tasks);
    }
    lot.side = lot.side == Side::published ? Side::holdout : Side::published;
  }

  void take_if_it_fits(Lot& lot) {
    Stratum& stratum = strata_[lot.tasks_by_stratum.begin()->first];
    if (size_of(lot) <= stratum.owed + slack) {
      turn(lot);
    } else if (!stratum.smallest_left || size_of(lot) < size_of(*stratum.smallest_left)) {
      stratum.smallest_left = &lot;
    }
  }

  /// Each stratum may go one lot over. Those that are owed most do, while the whole gains by it.
  void top_up() {
    std::vector<std::pair<double, Lot*>> claims;
    for (const Stratum& stratum : strata_) {
      if (stratum.smallest_left && stratum.owed > slack) {
        claims.emplace_back(stratum.owed / size_of(*stratum.smallest_left), stratum.smallest_left);
      }
    }
    std::ranges::stable_sort(claims, std::greater{}, [](const auto& claim) { return claim.first; });
    for (const auto& [claim, lot] : claims) {
      if (overall_gain_of_publishing(*lot) > -slack) turn(*lot);
    }
  }

  /// Ends, since every turn lowers the error.
  void repair(std::span<Lot* const> open) {
    const auto is_off = [&](const auto& entry) { return strata_[entry.first].is_off(); };
    for (bool turned = true; std::exchange(turned, false);) {
      for (Lot* lot : open) {
        if (std::ranges::none_of(lot->tasks_by_stratum, is_off) || gain_of_turning(*lot) <= slack) {
          continue;
        }
        turn(*lot);
        turned = true;
      }
    }
  }

  double share_;
  double owed_ = 0;  // Over all strata.
  std::vector<Stratum> strata_;
};

}  // namespace

void allot(std::span<Lot* const> lots, std::size_t strata, double share) {
  Allotment(strata, share).run(lots);
}

}  // namespace transcreate::splitting
