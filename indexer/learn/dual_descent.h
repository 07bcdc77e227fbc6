#pragma once

#include <span>

#include "indexer/learn/linear.h"

/// Linear models by dual coordinate descent (Hsieh et al. 2008), which is many times faster than
/// fit_linear() when there are far more columns than rows. LIBLINEAR's own dual solvers draw on
/// rand(), so threads would change their result, and copy the rows at twice their size.
/// The columns of a row must be distinct and below `columns`. `options.loss` is ignored.
namespace xppi {

/// The same SVM as fit_linear()'s.
LinearFit fit_dual_svm(std::span<const LabelledRow> rows, std::size_t columns,
                       const LinearOptions& options);

/// Ridge regression of each row's label, 1 or -1, less its offset: the fit learns what another
/// model, whose margins the offsets are, has left unexplained.
LinearFit fit_dual_ridge(std::span<const LabelledRow> rows, std::span<const double> offsets,
                         std::size_t columns, const LinearOptions& options);

}  // namespace xppi
