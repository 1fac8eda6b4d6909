package io.scenelog.contracts.inspection;

import io.scenelog.contracts.tool.Arguments;

/** The tools that measure and check. */
public sealed interface InspectionTool<R> extends Arguments<R>
    permits ComputeMetrics,
        ValidateGeometry,
        MeasureDistance,
        AnalyzeClearance,
        MeasureDeviation,
        AddDimension,
        ShowBoundingBox,
        RenderPreview {}
