#pragma once

#include "model/graph.h"

namespace kerf::fracture {

/// Gives each piece of a new body its cluster. All must have been added to one.
void findClusters(Graph& graph, const std::vector<int>& pieces);

/// Notes for each of the pieces' clusters whether it is held now, as that from which the next changes start.
void settleClusters(Graph& graph, const std::vector<int>& pieces);

/// Splits the clusters that have fallen apart, given the pieces that have lost a bond. The work grows with the smaller
/// parts, not with the largest. Returns whether any fell apart.
bool splitClusters(Graph& graph, std::vector<int> seeds);

/// The pieces of the cluster that this one is in, in the order of their numbers.
std::vector<int> clusterOf(const Graph& graph, int piece);

} // namespace kerf::fracture
