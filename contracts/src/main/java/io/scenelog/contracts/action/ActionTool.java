package io.scenelog.contracts.action;

import io.scenelog.contracts.tool.Arguments;

/** The tools of the action service. */
public sealed interface ActionTool<R> extends Arguments<R>
    permits RunActions,
        AskScene,
        SearchScene,
        GetView,
        PublishScene,
        UnpublishScene,
        WatchView,
        LeaveView,
        AcknowledgeView {}
