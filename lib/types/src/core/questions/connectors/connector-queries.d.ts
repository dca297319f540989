export interface ConnectorQueries {
    /** For a chat search such as Slack's. */
    readonly chat: string;
    readonly wiki: {
        readonly query: string;
        readonly phrases: readonly string[];
    };
    /** For a task tracker's search such as Asana's. */
    readonly tracker: {
        readonly text: string;
        readonly assignee_any?: string;
        readonly created_by_any?: string;
        readonly modified_on_after?: string;
        readonly modified_on_before?: string;
        readonly resource_subtype?: string;
        readonly completed?: boolean;
    };
    /** Set where the question asks whether something is finished: `tracker` again, for the completed tasks that it hides. */
    readonly trackerCompleted?: ConnectorQueries['tracker'];
}
