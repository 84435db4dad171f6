// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.30;

/// @title The newest checkpoint of each workflow, kept where its journal's keeper cannot rewrite it
/// @notice Unaudited. It holds no funds, calls no other contract, and has no administrator.
contract CheckpointRegistry {
    /// @dev Both are zero before the first checkpoint.
    struct Head {
        uint64 sequence;
        bytes32 hash;
    }

    /// @dev The head's fields are inline, so that the first three share one storage slot.
    struct Workflow {
        address owner;
        uint64 sequence;
        bool paused;
        bytes32 hash;
        address guardian;
        address[] writers;
    }

    mapping(bytes32 id => Workflow) private workflows;

    /// @notice How many of an owner's workflows have a checkpoint. With it, an audit can tell that
    /// a whole workflow was erased from the journal.
    mapping(address owner => uint256) public anchoredWorkflows;

    event Registered(bytes32 indexed id, address indexed owner);
    event WritersSet(bytes32 indexed id, address[] writers);
    event GuardianSet(bytes32 indexed id, address guardian);
    event Paused(bytes32 indexed id, address by);
    event Unpaused(bytes32 indexed id);
    event Checkpoint(bytes32 indexed id, uint64 indexed sequence, bytes32 hash);

    error AlreadyRegistered();
    error NotRegistered();
    error NotOwner();
    error NotOwnerOrGuardian();
    error NotWriter();
    error WorkflowPaused();
    error HeadMoved();
    error NotForward();

    modifier onlyOwner(bytes32 id) {
        if (msg.sender != registered(id).owner) revert NotOwner();
        _;
    }

    /// @notice Registers a workflow of the caller's. Its id is derived from the caller's address,
    /// so nobody can take, or get ahead of, a name of another owner's.
    function register(bytes32 nameHash, address[] calldata writers, address guardian) external {
        bytes32 id = keccak256(abi.encode(msg.sender, nameHash));
        if (workflows[id].owner != address(0)) revert AlreadyRegistered();
        workflows[id].owner = msg.sender;
        emit Registered(id, msg.sender);
        setWriters(id, writers);
        setGuardian(id, guardian);
    }

    /// @notice Replaces the whole list of accounts that may extend the head.
    function setWriters(bytes32 id, address[] calldata writers) public onlyOwner(id) {
        workflows[id].writers = writers;
        emit WritersSet(id, writers);
    }

    /// @notice Names the account that may pause beside the owner. Zero means nobody.
    function setGuardian(bytes32 id, address guardian) public onlyOwner(id) {
        workflows[id].guardian = guardian;
        emit GuardianSet(id, guardian);
    }

    /// @notice Makes every new checkpoint revert until the owner unpauses.
    function pause(bytes32 id) external {
        Workflow storage workflow = registered(id);
        if (msg.sender != workflow.owner && msg.sender != workflow.guardian) {
            revert NotOwnerOrGuardian();
        }
        workflow.paused = true;
        emit Paused(id, msg.sender);
    }

    function unpause(bytes32 id) external onlyOwner(id) {
        workflows[id].paused = false;
        emit Unpaused(id);
    }

    /// @notice Moves the head forward, if it is still `from`. A checkpoint's hash commits to all
    /// those before it, so one call can cover many.
    function extend(bytes32 id, Head calldata from, Head calldata to) external {
        Workflow storage workflow = registered(id);
        if (workflow.paused) revert WorkflowPaused();
        if (!isWriter(workflow)) revert NotWriter();
        if (from.sequence != workflow.sequence || from.hash != workflow.hash) revert HeadMoved();
        if (to.sequence <= from.sequence) revert NotForward();

        if (from.sequence == 0) anchoredWorkflows[workflow.owner]++;
        workflow.sequence = to.sequence;
        workflow.hash = to.hash;
        emit Checkpoint(id, to.sequence, to.hash);
    }

    /// @notice Everything stored for a workflow. The owner is zero if it is not registered.
    function get(bytes32 id) external view returns (Workflow memory) {
        return workflows[id];
    }

    function registered(bytes32 id) private view returns (Workflow storage workflow) {
        workflow = workflows[id];
        if (workflow.owner == address(0)) revert NotRegistered();
    }

    function isWriter(Workflow storage workflow) private view returns (bool) {
        for (uint256 i = 0; i < workflow.writers.length; i++) {
            if (workflow.writers[i] == msg.sender) return true;
        }
        return false;
    }
}
