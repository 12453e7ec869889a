#include "core/memo.hpp"

#include <gtest/gtest.h>

namespace transcreate {
namespace {

TEST(SharedValues, MakesAValueOnceForAsLongAsAnyoneHoldsIt) {
  SharedValues<int> values;
  int made = 0;
  const auto make = [&] { return std::make_shared<const int>(++made); };
  auto first = values.get(sha256("pack"), make);
  EXPECT_EQ(values.get(sha256("pack"), make), first);
  EXPECT_EQ(*values.get(sha256("edited pack"), make), 2);
  first.reset();
  EXPECT_EQ(*values.get(sha256("pack"), make), 3);
}

}  // namespace
}  // namespace transcreate
